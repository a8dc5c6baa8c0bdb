"""Text to model: stat lines, abilities, profile files, names and options."""
