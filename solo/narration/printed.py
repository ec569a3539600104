"""A line once its markers are filled in, with where each person stands in it."""

from typing import NamedTuple


class Mention(NamedTuple):
    who: int  # below 0 for words of a roll call, such as "two calots"
    case: str
    words: str
    at: int  # in the text of its line
    pronoun: str  # such as "she" for "her", or "" for a name

    @property
    def named(self) -> bool:
        return not self.pronoun

    @property
    def noun(self) -> str:
        """ "The lean sentry" and "the tall sentry's" are two people, but one name to the ear."""
        return self.words.removesuffix("'s").removesuffix("'").rpartition(" ")[2].lower()


class Printed(NamedTuple):
    """One line, filled in."""

    text: str
    mentions: tuple[Mention, ...]
    marked: str
