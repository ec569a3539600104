"""Saves, the journal, and exports."""
