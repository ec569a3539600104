"""Policies: a view and the legal options in, one option out."""
