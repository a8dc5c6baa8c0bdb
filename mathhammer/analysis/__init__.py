"""Questions, answered by the rules and an engine together."""
