"""Readers of other programs' files: text lists, rosters, datacards and the text of rules."""
