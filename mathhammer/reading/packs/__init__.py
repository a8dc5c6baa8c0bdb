"""Packs: one edition's real units and detachments, as profile files with an index."""
