"""Army lists as text, which have names and counts but no figures."""
