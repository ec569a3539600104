"""Policies for the sword duel."""
