"""Turns a faction's file from Game Datacards into a codex, the form in which a pack holds it."""
