"""The Blood Game (part B), and its wars (part W), which run on the same engine."""
