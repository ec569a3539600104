"""Tells a skirmish or a war from one point of view: some beats singly, the rest summed up."""

from collections.abc import Iterable
from itertools import takewhile

from solo.narration.attention import GENDERED
from solo.narration.markers import (
    MARKED,
    carried_on,
    led_in,
    named_at_the_start,
    opener,
    opens_in_the_perfect,
    opens_with_a_deed,
    with_a_pronoun,
)
from solo.narration.melee_beats import APPROACHES, MERCY, Beat, harm_of, rounds_of
from solo.narration.melee_choice import for_live_play
from solo.narration.melee_colour import Colour
from solo.narration.melee_endings import champions_parted, ending, sequel
from solo.narration.melee_ledger import Ledger, is_a_shot
from solo.narration.melee_sides import Sides
from solo.narration.melee_summaries import Summaries, is_a_shooter
from solo.narration.melee_tally import Tally
from solo.narration.narrator import Narrator, Passage, pooled_detail
from solo.narration.recollection import hurt_by, severity, stage_of
from solo.packs.conditions import Fact
from solo.rules.events import Ended, Event
from solo.rules.melee.events import LossesCounted, RoundBegan

_ALWAYS_MASS = {"challenged", "favoured", "guarded", "engaged", "tactic_worked", "tactic_failed"}
_SHOTS_THAT_TELL = {"melee_hit", "melee_down", "melee_down_fighting", "melee_gang_down"}
_SEQUELS = ("melee_down_next", "victor_down")  # which need no lead-in
_LEAD_IN_REST = 30  # picks


class MeleeTeller:
    def __init__(self, narrator: Narrator) -> None:
        self.narrator, self.past, self.setting = narrator, narrator.past, narrator.setting
        self.sides, self._ledger = Sides(narrator), Ledger(narrator)
        self._summaries = Summaries(narrator, self.sides, self._ledger)
        self._colour = Colour(narrator, self.sides, self._ledger)
        self._tally = Tally(narrator, self.sides)
        self._last: Beat | None = None  # the last told, if nothing has been said since
        self._led_in = self._round_by_round = False

    def _leaders(self) -> tuple[int, int]:
        return self.sides.viewer, self.sides.leader(self.sides.theirs)

    def muster(self) -> str:
        detail = self.sides.overview() | self.sides.muster(*self._leaders())
        return self.narrator.say("muster", *self._leaders(), detail=detail)

    def strangers(self) -> str:
        return self.narrator.colour(
            "strangers", *self._leaders(), detail=self.sides.overview(), rest=0
        )

    def opening(self, first_seen: Iterable[int] = ()) -> str:
        """Of a nameless band, the one who starts forward is the first whom the story will show."""
        ours, theirs = self._leaders()
        if not self.setting.fighters[theirs].look.proper and not self.sides.at_war:
            foes = self.sides.standing(self.sides.theirs)
            theirs = next((who for who in first_seen if who in foes), theirs)
        return self.narrator.say("melee_opening", ours, theirs, detail=self.sides.overview())

    def live(self, events: list[Event]) -> list[Passage]:
        passages, self._round_by_round = [], True
        for run, beats in rounds_of(events):
            self._ledger.untold.clear()  # a round stands alone
            chosen = for_live_play(beats, self.setting, self.sides.pov)
            passages += self.paragraph(run, beats, chosen, adorned=True)
        return passages

    def paragraph(
        self, events: list[Event], beats: list[Beat], chosen: set[Beat], adorned: bool
    ) -> list[Passage]:
        """One paragraph, broken where "I" is slain and before a war's aftermath."""
        rounds = (event.round for event in events if isinstance(event, RoundBegan))
        self.past.turn = max([self.past.turn, *rounds])
        numbers, self._last = self.sides.overview()["numbers"], None
        passages, lines, exits = [], list[str](), list[Beat]()
        ended = next((event for event in events if isinstance(event, Ended)), None)
        summed_up = adorned and not self._round_by_round
        finish = [beat for beat in beats if beat.exits and ended][-1:]
        finish += [beat.cause for beat in finish if beat.cause and beat.cause.fells]
        for beat in beats:
            if beat in chosen and self._makes_sense(beat):
                ends = ended and beat.round == beats[-1].round
                goes_on = adorned and not ends and beat.symbol not in MERCY and not beat.cause
                lines += [self._leaderless() if goes_on else "", *self._tolls(exits)]
                stands_apart = beat.symbol not in MERCY and not self._goes_on_from_last(beat)
                if beat in finish or (stands_apart and self._tally.is_pressing):
                    lines.append(self._tallied())
                lines += [self._bout(beat) if summed_up else "", self._tell(beat)]
                exits = []
                if self.narrator.silenced:
                    passages.append(self.narrator.passage(lines))
                    lines, self._last = [], None
            else:
                self._ledger.pass_over(beat)
                (self._tally.waiting if beat.can_wait else exits).extend([beat] * beat.exits)
        leaderless = self._leaderless() if adorned and not ended else ""
        lines = [line for line in (*lines, leaderless, *self._tolls(exits)) if line]
        tally = self._tallied() if ended or self._tally.is_worth_a_line else ""
        lines += [tally] * bool(tally)
        if ended:
            lines += champions_parted(self.narrator, self.sides) if adorned else []
            if self.sides.at_war and adorned and len(lines) > 1:
                passages.append(self.narrator.passage(lines, _fighting(events)))
                lines, events = [], events[len(passages[-1].events) :]
            counts = [event for event in events if isinstance(event, LossesCounted)]
            lines += ending(self.narrator, self.sides, ended.outcome, self._ledger, counts, adorned)
            lines.append(sequel(self.narrator, self.sides, ended.outcome) if adorned else "")
        elif adorned and not leaderless:
            if self._tally.waiting:  # the reader could not check the odds
                numbers = self.sides.overview()["numbers"]
            just_seen = {who for beat in chosen.intersection(beats) for who in beat.who}
            lines.append(
                self._colour.glance(numbers, just_seen, self._last)
                if lines[2:]
                else self._colour.din(beats, chosen, self._round_by_round)
            )
        return [*passages, self.narrator.passage(lines, events)]

    def _makes_sense(self, beat: Beat) -> bool:
        if beat.symbol in MERCY:
            idle = beat.symbol == "melee_spared" and not self._round_by_round
            judge = beat.who[0]
            held = self.past.fighters[judge].held and idle  # who can hardly stand over anybody
            return not (self.setting.fighters[judge].look.plural or held)
        if beat.symbol.startswith("tactic_") and not self._round_by_round:
            return all(self.sides.units(side)[1:] for side in (0, 1))  # there are lines to turn
        if beat.symbol.startswith("power_") and not (
            beat.wounds or beat.fate or self._round_by_round
        ):
            return not any(self.past.fighters[who].fate for who in beat.who[1:2])
        if beat.symbol == "charged" and not self._round_by_round and self._last:
            at_blows = self._last.wounds and not is_a_shot(self._last)  # and not seen to part
            return not (at_blows and {*self._last.who[:2]} == {*beat.who})
        if beat.symbol == "joined" and self._last and self._last.who == beat.who:
            return False  # the charge just told says as much
        # A hold that ended because one of the two fell needs no words.
        return beat.symbol != "released" or not any(self.past.fighters[n].fate for n in beat.who)

    def _detail(self, beat: Beat) -> dict[str, Fact]:
        sides = self.setting.sides
        units = any(self.setting.fighters[who].unit for who in beat.who[:2])
        mass = beat.symbol in _ALWAYS_MASS or (units and beat.symbol not in MERCY)
        detail = self.sides.overview(sides[beat.who[0]]) | beat.detail | {"mass": mass}
        apart = len(beat.who) > 1 and self.past.fighters[beat.who[0]].apart_with == beat.who[1]
        at_last_foe = beat.symbol == "charged" and len(self.sides.standing(sides[beat.who[1]])) == 1
        if apart or at_last_foe:
            detail["press"] = detail["throng"] = False
        if not self._round_by_round:
            detail["stage"] = stage_of(beat.round)
        if beat.symbol in MERCY:
            detail["b.held"] = beat.who[1] in self._ledger.fell_in_a_hold
            detail |= self.sides.named([*beat.others, beat.who[1]])
        pair = beat.who[:2]
        detail["engaged"] = bool(self._last and {*self._last.who[:2]} == {*pair})
        detail["just_two"] = bool(self._last and {*self._last.cast} == {*pair})
        for role, charge in ("a", pair), ("b", pair[::-1]):
            when = self._ledger.charges.get(charge)
            detail[role + ".charged"] = when == beat.round or (apart and when is not None)
        return detail

    def _tell(self, beat: Beat) -> str:
        narrator, detail, mark = self.narrator, self._detail(beat), None
        symbol, cast = self._ledger.in_its_light(beat, self._last)
        if beat.wounds:
            last = beat.wounds[-1]
            mark = narrator.mark(last, self._hurt(beat))
            cuts = sum(wound.taken > 0 for wound in beat.wounds) or 1
            detail |= pooled_detail("b", mark, cuts) | {"b.after": narrator.state_after(last)}
            if not self._round_by_round:
                for role, who in zip("ab", beat.who, strict=False):
                    detail[role + ".state"] = self._ledger.state_as_told(who)
        detail["again"] = symbol in _SHOTS_THAT_TELL and self._ledger.since_last_shot(beat.who[0])
        if beat.symbol == "disarmed" and is_a_shooter(self.setting.fighters[beat.who[1]]):
            detail["#b.weapon"] = "weapon"  # at close quarters it may have been a sidearm
        if self._follows_on(beat) and symbol not in _SEQUELS:
            narrator.billing.want_a_deed()
        last_subject = narrator.billing.last_subject
        flees = beat.symbol in ("ran", "chase_escaped") and not self.sides.at_war
        line = narrator.colour("place_flight", beat.who[-1], detail=detail, rest=0) if flees else ""
        line = line or narrator.say(symbol, *cast, detail=detail)
        if not line:  # a revision has cut it
            self._ledger.pass_over(beat)
            return ""
        # After "Gor wounded Tan", "He swayed" and "He was hurt" would be taken for Tan.
        suffers = opener(line) != beat.who[0] or not opens_with_a_deed(line)
        in_doubt = suffers and bool(self._last and self._last.wounds)
        lead_in = "" if symbol in _SEQUELS else self._lead_in(line, beat)
        goes_on = opener(line) == beat.who[0] and self._keeps_the_stage(beat, symbol, suffers)
        just_fell = self._last and self._last.fells and self._last.who == beat.who
        looks_up = beat.symbol in MERCY and just_fell and opener(line) == beat.who[1]
        if opener(line) == last_subject and (goes_on or looks_up):
            line = carried_on(line)
        elif goes_on and lead_in and self._last and self._is_left_standing(self._last):
            line = with_a_pronoun(line)
        elif in_doubt or self.setting.fighters[beat.who[0]].look.plural:  # so would "They"
            line = named_at_the_start(line)
        self._last, self._led_in, line = beat, bool(lead_in), led_in(lead_in, line)
        self._ledger.tell(beat)
        if mark:
            narrator.remember(beat.wounds[-1], mark, line)
        return line

    def _keeps_the_stage(self, beat: Beat, symbol: str, suffers: bool) -> bool:
        """Nobody mistakes "Gor bound Tan. He cut", nor "Gor fell. His last blow"."""
        who, last = beat.who[0], self._last
        if not last or self.setting.fighters[who].look.pronouns not in GENDERED:
            return False
        if symbol == "melee_dying_blow":
            return last.who[1:2] == (who,)
        if last.symbol == "melee_slain" and beat.symbol in MERCY:
            return last.who[0] == who  # the dead give no verdicts
        is_known = self.narrator.billing.has_shown_pronoun(who)
        if not is_known and self.narrator.are_alike(last.who[:2]):
            return False  # in "The lancer felled Sel. She", nobody knows the lancer for a woman
        is_done_with = last.exits or last.symbol in (*APPROACHES, *MERCY)
        return last.who[0] == who and not suffers and is_done_with and last.has_one_doer

    def _is_left_standing(self, last: Beat) -> bool:
        """ "Sel struck, and Gor fell. Presently she", whether or not she was known for a woman."""
        felled = last.symbol == "melee_down" and last.has_one_doer
        return felled and not self.narrator.are_alike(last.who)

    def _hurt(self, beat: Beat) -> str:
        max_hp = self.setting.fighters[beat.who[1]].max_hp
        if beat.fells:
            return "down"
        taken = harm_of(beat)
        return severity(taken, max_hp) if taken else hurt_by(beat.wounds[-1], max_hp)

    def _follows_on(self, beat: Beat) -> str:
        """Why this beat needs a lead-in, lest it be run together with the last, or "" if not."""
        last = self._last
        if not last or beat.symbol in (*MERCY, "captured"):
            return ""
        if last.symbol == "melee_bout":
            return "reversal" if last.wounds and last.who[1] == beat.who[0] else "finish"
        if harm_of(last) and beat.fells and not last.fells and last.who[:2] == beat.who[1::-1]:
            return "reversal"
        victor_falls = last.fells and beat.fells and beat.who[1] == last.who[0] != beat.who[0]
        if victor_falls and not self._led_in and last.symbol != "stray":
            return "" if self.past.fighters[beat.who[0]].fate else "reversal"
        return "later" if beat.round > last.round and beat.who[0] in last.who else ""

    def _lead_in(self, line: str, beat: Beat) -> str:
        """Say where the eye has moved to, or that time has passed; twice running only at need."""
        last = self._last
        if not last or beat.symbol in MERCY or opener(line) is None or opens_in_the_perfect(line):
            return ""
        if last.symbol != "melee_bout" and not opens_with_a_deed(line):
            return ""
        need = self._follows_on(beat)
        has_turned = "reversal" in self.past.told
        if need == "reversal" and (" but " in line or has_turned):  # one "but now" is enough
            need = "finish" if last.symbol == "melee_bout" else "later"
        elif need == "reversal" and not self._round_by_round:
            self.past.told.append(need)
        cause = need or ("" if self._led_in else self._shift(last, beat))
        if not cause:
            return ""
        detail, rest = self.sides.overview() | {"cause": cause}, 0 if need else _LEAD_IN_REST
        return self.narrator.colour(
            "lead_in", self.sides.viewer, beat.who[0], detail=detail, rest=rest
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
            return "back" if self.sides.viewer in beat.who else "aside"
        return ""

    def _tolls(self, exits: list[Beat]) -> list[str]:
        lines = self._summaries.tolls(exits, self._last)
        at_once = len({beat.round for beat in exits}) == 1
        if at_once and self._last and not self._led_in and lines[0].startswith(MARKED):
            apart = all({*beat.who}.isdisjoint(self._last.who) for beat in exits)
            cause = "later" if exits[0].round > self._last.round else "back" if apart else "next"
            detail = self.sides.overview() | {"cause": cause}
            lead_in = self.narrator.colour("lead_in", self.sides.viewer, detail=detail, rest=0)
            lines[0] = led_in(lead_in, lines[0])
        if lines:  # a rout with its victor named is one that the next may follow from
            credited = self.sides.at_war and self._summaries.credits_the_last(exits)
            self._last = exits[-1] if credited else None
        return lines

    def _goes_on_from_last(self, beat: Beat) -> bool:
        return bool(self._last and beat.cause is self._last)

    def _tallied(self) -> str:
        line = self._tally.line()
        self._last = None if line else self._last
        return line

    def _leaderless(self) -> str:
        line = self._colour.leaderless(self._last)
        self._last = None if line else self._last
        return line

    def _bout(self, beat: Beat) -> str:
        if not (summary := self._summaries.bout(beat, self._detail(beat))):
            return ""
        line, self._last = summary
        return line


def _fighting(events: list[Event]) -> list[Event]:
    return list(takewhile(lambda event: not isinstance(event, LossesCounted | Ended), events))
