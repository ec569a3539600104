"""Policies for skirmishes and wars."""
