"""`play`: answers each line of a game, and keeps the game in its file."""
