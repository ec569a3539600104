"""What is told of a duel before its first blow: the stakes, and how the two look to each other."""

from collections.abc import Iterable

from solo.narration.duel_beats import FATES, Exchange, Exit, move_of
from solo.narration.markers import closes_on, named_at_the_start, opener, with_a_pronoun
from solo.narration.narrator import Narrator
from solo.narration.titles import share_a_pronoun
from solo.rules.events import Event


class DuelOpening:
    def __init__(self, narrator: Narrator, pair: tuple[int, int]) -> None:
        """`pair` is the one whom the story follows, and a foe."""
        self._narrator, self._pair = narrator, pair
        self._looks = [fighter.look for fighter in narrator.setting.fighters]

    def stakes(self, to_come: Iterable[Event] = ()) -> str:
        """A retelling knows what is `to_come`, and need not give stakes that the end would mock."""
        dooms = {event.who: FATES[type(event)] for event in to_come if isinstance(event, Exit)}
        symbol, cast = ("opening_two", (0, 1, 2)) if self._looks[2:] else ("opening", self._pair)
        detail = {f"{role}.doom": dooms.get(who) for role, who in zip("abc", cast, strict=False)}
        return self._narrator.say(symbol, *cast, detail=detail)

    def on_guard(self, stakes: str) -> str:
        """Until the reader knows who is "he" and who "she", both must be named at every turn."""
        narrator = self._narrator
        helps = narrator.voice.person == "third" and not share_a_pronoun(self._looks)
        known = narrator.billing.has_shown_pronoun(self._pair[0])
        line = narrator.colour("on_guard", *self._pair, rest=0) if helps and not known else ""
        just_named = opener(line) == self._pair[0] and closes_on(stakes, self._pair[0])
        return with_a_pronoun(line) if just_named else line

    def measure(self, first: Exchange | None = None) -> str:
        """A retelling knows the `first` exchange, and need not size up a foe wrongly."""
        line = self._narrator.say("measure", *self._pair, detail={"b.move": self._foes_move(first)})
        return named_at_the_start(line) if share_a_pronoun(self._looks) else line

    def challenge(self, first: Exchange) -> str:
        self._narrator.past.told.append("speech ")
        detail = {"a.move": self._foes_move(first)}
        return self._narrator.colour("speech", *self._pair[::-1], detail=detail)

    def _foes_move(self, first: Exchange | None) -> str | None:
        strokes = (first.a, first.b) if first else ()
        return next((move_of(each) for each in strokes if each.who == self._pair[1]), None)
