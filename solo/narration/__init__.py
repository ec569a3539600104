"""Events to beats to prose, through Tracery."""
