"""Plan to figures, by sampling or exactly. Importing this package does not import numba."""
