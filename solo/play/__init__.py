"""Prompts, commands and the flow of a game, with no screen attached."""
