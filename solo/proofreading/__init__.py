"""Reads a finished draft for what no single line could show: repeats, drumming names, doubts."""

from solo.proofreading.frames import repeated_frames
from solo.proofreading.names import drumming_names
from solo.proofreading.page import Blemish, Page
from solo.proofreading.pronouns import doubtful_pronouns
from solo.proofreading.words import (
    puns_on_labels,
    repeated_phrases,
    repeated_pictures,
    repeated_words,
)

_CHECKS = (
    repeated_words,
    repeated_pictures,
    repeated_phrases,
    puns_on_labels,
    repeated_frames,
    drumming_names,
    doubtful_pronouns,
)


def blemishes(page: Page) -> list[Blemish]:
    """Each place at which an editor's pencil would stop."""
    return [blemish for check in _CHECKS for blemish in check(page)]
