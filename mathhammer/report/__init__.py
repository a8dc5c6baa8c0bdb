"""Results to a terminal, a file or a picture."""
