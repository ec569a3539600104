"""Finds everything that is wrong with content, all at once."""
