"""Scenes, the company, and consequences."""
