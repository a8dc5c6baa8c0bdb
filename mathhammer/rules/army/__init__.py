"""How an army is formed: who joins whom, what they may take, and which rules are on."""
