"""How NPCs choose, seeing only what they may."""
