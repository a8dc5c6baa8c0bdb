"""The abilities of the 1992 Battle Manual."""
