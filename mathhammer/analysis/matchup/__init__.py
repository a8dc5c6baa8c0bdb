"""`matchup`: one list against others, and the changes that would improve it."""
