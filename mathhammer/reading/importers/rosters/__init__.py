"""The rosters that BattleScribe and New Recruit save, which carry their own figures and rules."""
