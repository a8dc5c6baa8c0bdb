"""The attack sequence that 7th edition and the 5th edition house rules share."""
