"""Barsoom: duels, skirmishes and wars on Burroughs' Mars."""
