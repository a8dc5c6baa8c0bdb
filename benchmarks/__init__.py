"""How fast mathhammer is, measured against bars: `python -m benchmarks [NAME...]`."""
