"""Tells a skirmish or a war from one point of view: some beats singly, the rest as a blur."""

from collections.abc import Iterator

from solo.narration.melee_beats import Beat, beats_of
from solo.narration.melee_choice import MERCY, for_a_retelling, for_live_play
from solo.narration.narrator import Narrator, Passage, wound_detail
from solo.narration.recollection import hurt_by, severity
from solo.packs.conditions import Fact
from solo.rules.events import Ended, Event
from solo.rules.melee.events import LossesCounted, PartEnded, RoundBegan

_BEATS_RETOLD = {"brief": 2, "scene": 12}
_BLOWS = {"melee_hit", "melee_gang", "melee_miss", "bruise"}
_BEATS_IN_A_PARAGRAPH = 3
# Beats that start or end a hold, and which of their roles is the captive.
_CAPTIVE = {"grapple_won": 1, "released": 1, "struggle_freed": 0, "rescue_freed": 2}
_ALWAYS_MASS = {"challenged", "favoured", "guarded", "engaged", "tactic_worked", "tactic_failed"}


def _split(
    events: list[Event], after: type[Event] | None, before: type[Event]
) -> Iterator[list[Event]]:
    run: list[Event] = []
    for event in events:
        if run and isinstance(event, before):
            yield run
            run = []
        run.append(event)
        if after and isinstance(event, after):
            yield run
            run = []
    if run:
        yield run


def _beats(events: list[Event]) -> list[Beat]:
    """Nerve is tested before the fallen are judged, but reads better after."""
    beats: list[Beat] = []
    for part in _split(events, PartEnded, RoundBegan):
        for beat in beats_of(part):
            at = len(beats)
            while beat.symbol in MERCY and at and beats[at - 1].symbol.startswith("nerve_"):
                at -= 1
            beats.insert(at, beat)
    return beats


class MeleeTeller:
    def __init__(self, narrator: Narrator) -> None:
        self.narrator, self.past, self.setting = narrator, narrator.past, narrator.setting
        self.pov = narrator.voice.pov if narrator.voice.pov < len(self.setting.sides) else 0
        self.side = self.setting.sides[self.pov]
        self.at_war = self.setting.kind == "war"

    def _standing(self, side: int) -> list[int]:
        sides = self.setting.sides
        return [
            n for n, memory in enumerate(self.past.fighters) if sides[n] == side and not memory.fate
        ]

    def _leader(self, side: int) -> int:
        """Whose eyes a side is seen through: the viewer's, or once they fall, a comrade's."""
        standing = self._standing(side)
        if side == self.side and (self.pov in standing or not standing):
            return self.pov
        fighters, roles = self.setting.fighters, self.setting.roles
        return min(
            standing,
            key=lambda n: (roles[n] != "warlord", not fighters[n].look.proper),
            default=self.setting.sides.index(side),
        )

    def _figurehead(self, side: int) -> int:
        """Whose side it is, for good or ill: a warlord's, even one who has left the field."""
        leaders = zip(self.setting.sides, self.setting.roles, strict=True)
        return next(
            (n for n, each in enumerate(leaders) if each == (side, "warlord")), self._leader(side)
        )

    def _overview(self, side: int | None = None) -> dict[str, Fact]:
        side = self.side if side is None else side
        ours, theirs = len(self._standing(side)), len(self._standing(1 - side))
        numbers = "better" if ours > theirs else "worse" if ours < theirs else "even"
        return {
            "mass": self.at_war,
            "numbers": numbers,
            "alone": ours == 1,
            "press": ours + theirs > 2,
        }

    def opening(self) -> str:
        leaders = self._leader(self.side), self._leader(1 - self.side)
        return self.narrator.say("melee_opening", *leaders, detail=self._overview())

    def live(self, events: list[Event]) -> list[Passage]:
        rounds = [(run, _beats(run)) for run in _split(events, None, RoundBegan)]
        return [
            self._passage(run, beats, for_live_play(beats, self.setting, self.pov), blur=True)
            for run, beats in rounds
        ]

    def retell(self, events: list[Event], length: str) -> list[Passage]:
        narrator, brief = self.narrator, length == "brief"
        lines = [] if brief else [narrator.colour("place_opening")]
        lines.append(narrator.colour("watching_opening", self.pov, self._leader(1 - self.side)))
        passages = [narrator.passage([*lines, self.opening()])]
        if length == "full":
            return passages + self.live(events)
        rounds = [(run, _beats(run)) for run in _split(events, None, RoundBegan)]
        everything = [beat for _, beats in rounds for beat in beats]
        count = _BEATS_RETOLD[length] - 3 * (self.at_war and not brief)  # its lines run longer
        chosen = for_a_retelling(everything, self.setting, self.pov, count)
        run, pending = list[Event](), list[Beat]()
        for own_events, beats in rounds:  # a round with little to tell is folded into the next
            run, pending = run + own_events, pending + beats
            full = not brief and len(chosen.intersection(pending)) >= _BEATS_IN_A_PARAGRAPH
            if full or own_events is rounds[-1][0]:
                passages.append(self._passage(run, pending, chosen, blur=not brief))
                run, pending = [], []
        return passages

    def _passage(
        self, events: list[Event], beats: list[Beat], chosen: set[Beat], blur: bool
    ) -> Passage:
        self.past.turn = max(
            [self.past.turn] + [e.round for e in events if isinstance(e, RoundBegan)]
        )
        numbers = self._overview()["numbers"]
        ended = next((event for event in events if isinstance(event, Ended)), None)
        untold = [beat for beat in beats if beat not in chosen]
        unseen_falls = [beat for beat in untold if beat.fells]
        lines = []
        for beat in beats:
            if beat in chosen and self._makes_sense(beat):
                lines.append(self._tell(beat))
                continue
            self._remember(beat)
            if unseen_falls and beat is unseen_falls[-1]:
                lines.append(self._toll(unseen_falls))
        if ended:
            lines += self._ending(ended, events)
        elif blur and len(lines) <= 2:
            lines.append(self._din(untold))
        elif blur:
            lines.append(self._colour(numbers))
        return self.narrator.passage(lines, events)

    def _makes_sense(self, beat: Beat) -> bool:
        if beat.symbol in MERCY:
            return not self.setting.fighters[beat.who[0]].look.plural
        # A hold that ended because one of the two fell needs no words.
        return beat.symbol != "released" or not any(self.past.fighters[n].fate for n in beat.who)

    def _tell(self, beat: Beat) -> str:
        narrator, symbol = self.narrator, beat.symbol
        mass = symbol in _ALWAYS_MASS or any(self.setting.fighters[n].unit for n in beat.who[:2])
        overview = self._overview(self.setting.sides[beat.who[0]])
        detail, mark = overview | beat.detail | {"mass": mass and symbol not in MERCY}, None
        if len(beat.who) > 1 and self.past.fighters[beat.who[0]].apart_with == beat.who[1]:
            detail["press"] = False
        if beat.wounds:
            last, max_hp = beat.wounds[-1], self.setting.fighters[beat.who[1]].max_hp
            taken = sum(wound.taken for wound in beat.wounds)
            pooled = (
                "down"
                if beat.fells
                else severity(taken, max_hp)
                if taken
                else hurt_by(last, max_hp)
            )
            mark = narrator.mark(last, pooled)
            detail |= wound_detail("b", mark) | {"b.after": narrator.state_after(last)}
        if beat.fells and self.past.fighters[beat.who[0]].fate:
            symbol = "melee_dying_blow"
        line = narrator.say(symbol, *beat.who, detail=detail)
        self._remember(beat)
        if mark:
            narrator.remember(beat.wounds[-1], mark)
        return line

    def _remember(self, beat: Beat) -> None:
        for wound in beat.wounds:
            self.narrator.remember(wound, None)
        if beat.fate:
            self.past.fighters[beat.fate[0]].fate = beat.fate[1]
        if beat.symbol in ("disarmed", "rearmed"):
            self.past.fighters[beat.who[-1]].disarmed = beat.symbol == "disarmed"
        elif beat.symbol == "shield_broken":
            self.past.fighters[beat.who[1]].shieldless = True
        elif beat.symbol in ("charged", "chase_caught", "challenged", "joined"):
            for one, other in beat.who, beat.who[::-1]:
                self.past.fighters[one].apart_with = None if beat.symbol == "joined" else other
        elif beat.symbol in _CAPTIVE:
            self.past.fighters[beat.who[_CAPTIVE[beat.symbol]]].held = beat.symbol == "grapple_won"

    def _toll(self, falls: list[Beat]) -> str:
        friends = {self.setting.sides[beat.who[1]] == self.side for beat in falls}
        cause = "both" if len(friends) > 1 else "friends" if True in friends else "foes"
        return self.narrator.say(
            "melee_toll", self._leader(self.side), detail=self._overview() | {"cause": cause}
        )

    def _din(self, untold: list[Beat]) -> str:
        blows, viewer = [beat for beat in untold if beat.symbol in _BLOWS], self._leader(self.side)
        if len(blows) < 2 or self.past.fighters[viewer].fate:
            return ""
        cause = "wounds" if any(beat.wounds for beat in blows) else "misses"
        return self.narrator.say("melee_din", viewer, detail=self._overview() | {"cause": cause})

    def _colour(self, numbers_before: Fact) -> str:
        narrator, viewer, detail = self.narrator, self._leader(self.side), self._overview()
        if detail["numbers"] != numbers_before and not self.past.fighters[viewer].fate:
            return narrator.colour("melee_tide", viewer, detail=detail)
        self.past.since_colour += 1
        if narrator.live and self.past.since_colour % 3:
            return ""
        units = [n for n in self._standing(self.side) if self.setting.roles[n] == "ranks"]
        symbol = (
            "closeup"
            if self.at_war and units and "closeup" not in self.past.told
            else "place_field"
        )
        if self.past.told.count(symbol) >= 2:
            return ""
        self.past.told.append(symbol)
        return narrator.colour(symbol, narrator.stream.choice(units or [viewer]), detail=detail)

    def _ending(self, ended: Ended, events: list[Event]) -> list[str]:
        say, outcome = self.narrator.say, ended.outcome
        detail = self._overview() | {"reason": outcome.reason}
        verdict = (
            "drawn" if outcome.winner is None else "won" if outcome.winner == self.side else "lost"
        )
        lines = [say(f"melee_{verdict}", self._figurehead(self.side), detail=detail)]
        for event in events:
            if isinstance(event, LossesCounted):
                cause = (
                    "costly" if event.pursuers_lost else "pursued" if event.pursued else "withheld"
                )
                tenths = sum(event.d10s)
                losses = (
                    "light"
                    if tenths <= 3
                    else "heavy"
                    if tenths <= 7
                    else "ruinous"
                    if tenths < 10
                    else "total"
                )
                lines.append(
                    say(
                        "pursuit",
                        self._leader(1 - event.side),
                        detail=detail | {"cause": cause},
                    )
                )
                lines.append(
                    say("losses", self._figurehead(event.side), detail=detail | {"losses": losses})
                )
        return lines
