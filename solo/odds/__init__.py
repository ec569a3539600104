"""Odds, exact and simulated, found by running the rules."""
