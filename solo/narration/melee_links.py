"""Joins each beat of a skirmish or a war to the last: "Meanwhile", and a name or a pronoun."""

from solo.narration.attention import GENDERED
from solo.narration.markers import (
    MARKED,
    carried_on,
    led_in,
    marker,
    named_at_the_start,
    opener,
    opens_in_the_perfect,
    opens_with_a_deed,
    with_a_pronoun,
)
from solo.narration.melee_beats import APPROACHES, MERCY, Beat, harm_of
from solo.narration.melee_ledger import Ledger
from solo.narration.melee_sides import Sides
from solo.narration.narrator import Narrator

_SEQUELS = ("melee_down_next", "victor_down")  # which need no lead-in
_LEAD_IN_REST = 30  # picks


class Links:
    def __init__(self, narrator: Narrator, sides: Sides, ledger: Ledger) -> None:
        self._narrator, self._sides, self._ledger = narrator, sides, ledger
        self._past, self._setting = narrator.past, narrator.setting
        self.last: Beat | None = None  # the last told, if nothing has been said since
        self.round_by_round = self._led_in = False
        self._last_subject: int | None = None
        self._last_line = ""

    def prepare_for(self, beat: Beat, symbol: str) -> None:
        self._last_subject = self._narrator.billing.last_subject
        if self._need(beat) and symbol not in _SEQUELS:
            self._narrator.billing.want_a_deed()

    def joined(self, line: str, beat: Beat, symbol: str) -> str:
        lead_in = "" if symbol in _SEQUELS else self._lead_in(line, beat)
        line = self._with_its_subject(line, beat, symbol, bool(lead_in))
        self.last, self._led_in, self._last_line = beat, bool(lead_in), line
        return led_in(lead_in, line)

    def joined_toll(self, line: str, exits: list[Beat]) -> str:
        last, at_once = self.last, len({beat.round for beat in exits}) == 1
        if not (at_once and last and not self._led_in and line.startswith(MARKED)):
            return line
        apart = all({*beat.who}.isdisjoint(last.who) for beat in exits)
        cause = "later" if exits[0].round > last.round else "back" if apart else "next"
        detail = self._sides.overview() | {"cause": cause}
        lead_in = self._narrator.colour("lead_in", self._sides.viewer, detail=detail, rest=0)
        return led_in(lead_in, line)

    def interrupted_by(self, line: str) -> str:
        """After a line about something else, the next beat has nothing to be joined to."""
        self.last = None if line else self.last
        return line

    def _with_its_subject(self, line: str, beat: Beat, symbol: str, has_a_lead_in: bool) -> str:
        last, first = self.last, opener(line)
        suffers = first != beat.who[0] or not opens_with_a_deed(line)
        goes_on = first == beat.who[0] and self._keeps_the_stage(beat, symbol, suffers)
        just_fell = last and last.fells and last.who == beat.who
        looks_up = beat.symbol in MERCY and just_fell and first == beat.who[1]
        if first == self._last_subject and (goes_on or looks_up):
            return carried_on(line)
        if goes_on and has_a_lead_in and last and self._is_left_standing(last):
            return with_a_pronoun(line)
        # After "Gor wounded Tan", "He swayed" would be taken for Tan, and "They" for both.
        is_a_company = self._setting.fighters[beat.who[0]].look.plural
        strikes_back = last and last.who[1:2] == (first,) and self._narrator.are_alike(last.who)
        in_doubt = is_a_company or ((suffers or strikes_back) and last and last.wounds)
        return named_at_the_start(line) if in_doubt else line

    def _keeps_the_stage(self, beat: Beat, symbol: str, suffers: bool) -> bool:
        """Nobody mistakes "Gor bound Tan. He cut", nor "Gor fell. His last blow"."""
        who, last = beat.who[0], self.last
        if not last or self._setting.fighters[who].look.pronouns not in GENDERED:
            return False
        if symbol == "melee_dying_blow":
            return last.who[1:2] == (who,)
        if last.symbol == "melee_slain" and beat.symbol in MERCY:
            return last.who[0] == who  # the dead give no verdicts
        is_known = self._narrator.billing.has_shown_pronoun(who)
        is_taken = marker(last.who[-1], "him") in self._last_line  # "Sel tied her. She"
        if (is_taken or not is_known) and self._narrator.are_alike(last.who[:2]):
            return False  # in "The lancer felled Sel. She", nobody knows the lancer for a woman
        is_done_with = last.exits or last.symbol in (*APPROACHES, *MERCY)
        return last.who[0] == who and not suffers and is_done_with and last.has_one_doer

    def _is_left_standing(self, last: Beat) -> bool:
        """ "Sel struck, and Gor fell. Presently she", whether or not she was known for a woman."""
        felled = last.symbol == "melee_down" and last.has_one_doer
        felled &= opener(self._last_line) == last.who[0]
        return felled and not self._narrator.are_alike(last.who)

    def _need(self, beat: Beat) -> str:
        """Why this beat needs a lead-in, lest it be run together with the last, or "" if not."""
        last = self.last
        if not last or beat.symbol in (*MERCY, "captured"):
            return ""
        if last.symbol == "melee_bout":
            return "reversal" if last.wounds and last.who[1] == beat.who[0] else "finish"
        if harm_of(last) and beat.fells and not last.fells and last.who[:2] == beat.who[1::-1]:
            return "reversal"
        victor_falls = last.fells and beat.fells and beat.who[1] == last.who[0] != beat.who[0]
        if victor_falls and not self._led_in and last.symbol != "stray":
            return "" if self._past.fighters[beat.who[0]].fate else "reversal"
        if beat.round > last.round:
            return "later" if beat.who[0] in last.who else ""
        blows = all(each.wounds and not each.cause for each in (last, beat))
        return "next" if blows and last.who[0] == beat.who[0] else ""  # at a second foe

    def _lead_in(self, line: str, beat: Beat) -> str:
        """Say where the eye has moved to, or that time has passed; twice running only at need."""
        last = self.last
        if not last or beat.symbol in MERCY or opener(line) is None or opens_in_the_perfect(line):
            return ""
        if last.symbol != "melee_bout" and not opens_with_a_deed(line):
            return ""
        need, has_turned = self._need(beat), "reversal" in self._past.told
        if need == "reversal" and (" but " in line or has_turned):  # one "but now" is enough
            need = "finish" if last.symbol == "melee_bout" else "later"
        elif need == "reversal" and not self.round_by_round:
            self._past.told.append(need)
        cause = need or ("" if self._led_in else self._shift(last, beat))
        if not cause:
            return ""
        detail, rest = self._sides.overview() | {"cause": cause}, 0 if need else _LEAD_IN_REST
        return self._narrator.colour(
            "lead_in", self._sides.viewer, beat.who[0], detail=detail, rest=rest
        )

    def _shift(self, last: Beat, beat: Beat) -> str:
        """How the eye moves from one beat to the next: on in time, aside, back, or not at all."""
        is_a_capture = beat.symbol == "captured"  # which is told from the hold that began it
        begun = beat.cause.round if is_a_capture and beat.cause else beat.round
        if begun > last.round:
            return "later"
        if is_a_capture:
            return "back" if {*beat.who}.isdisjoint(last.who) else ""
        if self._ledger.is_elsewhere(beat):
            return "back" if self._sides.viewer in beat.who else "aside"
        return ""
