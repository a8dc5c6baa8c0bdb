"""Army lists from list builders, turned into profile files."""
