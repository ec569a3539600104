"""Finished stories, for writers."""
