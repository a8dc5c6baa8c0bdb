"""The attack sequence that the modern editions share: attacks, hit, wound, save, damage."""
