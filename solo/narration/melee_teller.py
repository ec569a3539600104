"""Tells a skirmish or a war from one point of view: some beats singly, the rest summed up."""

from collections.abc import Iterable
from itertools import takewhile

from solo.narration.melee_beats import MERCY, Beat, harm_of, rounds_of
from solo.narration.melee_choice import for_live_play
from solo.narration.melee_colour import Colour
from solo.narration.melee_endings import champions_parted, ending, sequel
from solo.narration.melee_ledger import Ledger, is_a_shot
from solo.narration.melee_links import Links
from solo.narration.melee_sides import Sides
from solo.narration.melee_summaries import Summaries, is_a_shooter
from solo.narration.melee_tally import Tally
from solo.narration.narrator import Narrator, Passage, pooled_detail
from solo.narration.recollection import hurt_by, severity, stage_of
from solo.packs.conditions import Fact
from solo.rules.decisions import Outcome
from solo.rules.events import Ended, Event
from solo.rules.melee.events import LossesCounted, RoundBegan

_ALWAYS_MASS = {"challenged", "favoured", "guarded", "engaged", "tactic_worked", "tactic_failed"}
_SHOTS_THAT_TELL = {"melee_hit", "melee_down", "melee_down_fighting", "melee_gang_down"}


class MeleeTeller:
    def __init__(self, narrator: Narrator) -> None:
        self.narrator, self.past, self.setting = narrator, narrator.past, narrator.setting
        self.sides, self._ledger = Sides(narrator), Ledger(narrator)
        self._summaries = Summaries(narrator, self.sides, self._ledger)
        self._colour = Colour(narrator, self.sides, self._ledger)
        self._tally = Tally(narrator, self.sides)
        self._links = Links(narrator, self.sides, self._ledger)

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
        passages, self._links.round_by_round = [], True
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
        numbers, self._links.last = self.sides.overview()["numbers"], None
        passages, lines, exits = [], list[str](), list[Beat]()
        ended = next((event for event in events if isinstance(event, Ended)), None)
        for beat in beats:
            if beat in chosen and self._makes_sense(beat):
                ends = bool(ended) and beat.round == beats[-1].round
                lines += self._before(beat, exits, ends, adorned)
                lines, exits = [*lines, self._tell(beat)], []
                if self.narrator.silenced:
                    passages.append(self.narrator.passage(lines))
                    lines, self._links.last = [], None
            else:
                self._ledger.pass_over(beat)
                if beat.can_wait:
                    self._tally.waiting.append(beat)
                elif beat.exits:
                    exits.append(beat)
        leaderless = self._leaderless() if adorned and not ended else ""
        lines += [leaderless, *self._tolls(exits)]
        is_due = ended or (beats and self._tally.is_due(beats[-1].round))
        lines.append(self._tallied() if is_due else "")
        lines = list(filter(None, lines))
        if ended:
            return passages + self._close(lines, events, ended.outcome, adorned)
        goes_on = all(map(self.sides.standing, (0, 1)))  # else only a verdict is awaited
        has_colour = adorned and goes_on and not leaderless
        if has_colour and len(lines) > (1 if self.narrator.live else 2):
            lines.append(self._glance(numbers, chosen.intersection(beats)))
        elif has_colour:
            lines.append(self._colour.din(beats, chosen, self._links.round_by_round))
        return [*passages, self.narrator.passage(lines, events)]

    def _before(self, beat: Beat, exits: list[Beat], ends: bool, adorned: bool) -> list[str]:
        """What the reader must be told first. `ends` is for a beat of the last round."""
        stands_alone = beat.symbol not in MERCY and not beat.cause
        follows = beat.symbol in MERCY or (beat.cause and beat.cause is self._links.last)
        lines = [self._leaderless() if adorned and stands_alone and not ends else ""]
        if ends:  # whatever is waiting came before this round
            lines.append(self._tallied())
        lines += self._tolls(exits)
        if self._tally.is_pressing and not follows:
            lines.append(self._tallied())
        return [*lines, self._bout(beat)] if adorned and not self._links.round_by_round else lines

    def _glance(self, numbers: Fact, told: set[Beat]) -> str:
        if self._tally.waiting:  # the reader could not see that the odds have moved
            numbers = self.sides.overview()["numbers"]
        just_seen = {who for beat in told for who in beat.who}
        return self._colour.glance(numbers, just_seen, self._links.last)

    def _close(
        self, lines: list[str], events: list[Event], outcome: Outcome, adorned: bool
    ) -> list[Passage]:
        narrator, passages = self.narrator, []
        lines += champions_parted(narrator, self.sides) if adorned else []
        if self.sides.at_war and adorned and len(lines) > 1:
            passages.append(narrator.passage(lines, _fighting(events)))
            lines, events = [], events[len(passages[-1].events) :]
        counts = [event for event in events if isinstance(event, LossesCounted)]
        lines += ending(narrator, self.sides, outcome, self._ledger, counts, adorned)
        lines.append(sequel(narrator, self.sides, outcome) if adorned else "")
        return [*passages, narrator.passage(lines, events)]

    def _makes_sense(self, beat: Beat) -> bool:
        last, retold = self._links.last, not self._links.round_by_round
        if beat.symbol in MERCY:
            idle = beat.symbol == "melee_spared" and retold
            judge = beat.who[0]
            held = self.past.fighters[judge].held and idle  # who can hardly stand over anybody
            return not (self.setting.fighters[judge].look.plural or held)
        if beat.symbol.startswith("tactic_") and retold:
            return all(self.sides.units(side)[1:] for side in (0, 1))  # there are lines to turn
        if beat.symbol.startswith("power_") and retold and not (beat.wounds or beat.fate):
            return not any(self.past.fighters[who].fate for who in beat.who[1:2])
        if beat.symbol == "charged" and retold and last:
            at_blows = last.wounds and not is_a_shot(last)  # and not seen to part
            return not (at_blows and {*last.who[:2]} == {*beat.who})
        if beat.symbol == "pushed" and retold and beat.detail["cause"] == "throw":
            return False  # the lost grapple has said as much
        if beat.symbol == "joined" and last and last.who == beat.who:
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
        if not self._links.round_by_round:
            detail["stage"] = stage_of(beat.round)
        if beat.symbol in MERCY:
            detail["b.held"] = beat.who[1] in self._ledger.fell_in_a_hold
        if beat.others:
            detail |= self.sides.named([*beat.others, beat.who[1]])
        pair, last = beat.who[:2], self._links.last
        detail["engaged"] = bool(last and {*last.who[:2]} == {*pair})
        detail["just_two"] = bool(last and {*last.cast} == {*pair})
        for role, charge in ("a", pair), ("b", pair[::-1]):
            when = self._ledger.charges.get(charge)
            detail[role + ".charged"] = when == beat.round or (apart and when is not None)
        return detail

    def _tell(self, beat: Beat) -> str:
        narrator, detail, mark = self.narrator, self._detail(beat), None
        symbol, cast = self._ledger.in_its_light(beat, self._links.last)
        if beat.wounds:
            last = beat.wounds[-1]
            mark = narrator.mark(last, self._hurt(beat))
            cuts = sum(wound.taken > 0 for wound in beat.wounds) or 1
            detail |= pooled_detail("b", mark, cuts) | {"b.after": narrator.state_after(last)}
            if not self._links.round_by_round:
                for role, who in zip("ab", beat.who, strict=False):
                    detail[role + ".state"] = self._ledger.state_as_told(who)
        detail["again"] = symbol in _SHOTS_THAT_TELL and self._ledger.since_last_shot(beat.who[0])
        if beat.symbol == "disarmed" and is_a_shooter(self.setting.fighters[beat.who[1]]):
            detail["#b.weapon"] = "weapon"  # at close quarters it may have been a sidearm
        self._links.prepare_for(beat, symbol)
        flees = beat.symbol in ("ran", "chase_escaped") and not self.sides.at_war
        line = narrator.colour("place_flight", beat.who[-1], detail=detail, rest=0) if flees else ""
        line = line or narrator.say(symbol, *cast, detail=detail)
        if not line:  # a revision has cut it
            self._ledger.pass_over(beat)
            return ""
        line = self._links.joined(line, beat, symbol)
        self._ledger.tell(beat)
        self._tally.note_a_beat_told()
        if mark:
            narrator.remember(beat.wounds[-1], mark, line)
        return line

    def _hurt(self, beat: Beat) -> str:
        max_hp = self.setting.fighters[beat.who[1]].max_hp
        if beat.fells:
            return "down"
        taken = harm_of(beat)
        return severity(taken, max_hp) if taken else hurt_by(beat.wounds[-1], max_hp)

    def _tolls(self, exits: list[Beat]) -> list[str]:
        lines = self._summaries.tolls(exits, self._links.last)
        if lines:  # a rout with its victor named is one that the next may follow from
            lines[0] = self._links.joined_toll(lines[0], exits)
            self._tally.note_a_beat_told()
            credited = self.sides.at_war and self._summaries.credits_the_last(exits)
            self._links.last = exits[-1] if credited else None
        return lines

    def _tallied(self) -> str:
        return self._links.interrupted_by(self._tally.line())

    def _leaderless(self) -> str:
        return self._links.interrupted_by(self._colour.leaderless(self._links.last))

    def _bout(self, beat: Beat) -> str:
        if not (summary := self._summaries.bout(beat, self._detail(beat))):
            return ""
        line, self._links.last = summary
        return line


def _fighting(events: list[Event]) -> list[Event]:
    return list(takewhile(lambda event: not isinstance(event, LossesCounted | Ended), events))
