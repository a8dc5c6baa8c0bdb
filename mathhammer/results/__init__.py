"""What questions come to: frozen values that reports print and Python callers receive."""
