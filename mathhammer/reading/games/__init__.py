"""A game in progress: its file, and the lines that are typed during it."""
