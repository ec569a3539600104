"""Tells a skirmish or a war from one point of view: some beats singly, the rest as a blur."""

from collections.abc import Iterator

from solo.narration.melee_beats import FALL, SMALL, Beat, beats_of
from solo.narration.narrator import Narrator, Passage, wound_detail
from solo.narration.recollection import hurt_by, severity
from solo.packs.conditions import Fact
from solo.rules.events import Ended, Event
from solo.rules.melee.events import LossesCounted, PartEnded, RoundBegan

_SMALL_BEATS_LIVE = 2
_BEATS_LIVE = 7
_BEATS_RETOLD = {"brief": 2, "scene": 12}
_BLOWS = {"melee_hit", "melee_gang", "melee_miss", "bruise"}
_NEED_THEIR_FALL_TOLD = {"melee_slain", "melee_spared"}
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
    return [beat for part in _split(events, PartEnded, RoundBegan) for beat in beats_of(part)]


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
        """Whose eyes a side is seen through: the viewer's, while they stand."""
        standing = self._standing(side)
        if side == self.side and (self.pov in standing or not standing):
            return self.pov
        return min(
            standing,
            key=lambda n: self.setting.roles[n] != "warlord",
            default=self.setting.sides.index(side),
        )

    def _overview(self) -> dict[str, Fact]:
        ours, theirs = len(self._standing(self.side)), len(self._standing(1 - self.side))
        numbers = "better" if ours > theirs else "worse" if ours < theirs else "even"
        return {"mass": self.at_war, "numbers": numbers, "alone": ours == 1}

    def opening(self) -> str:
        leaders = self._leader(self.side), self._leader(1 - self.side)
        return self.narrator.say("melee_opening", *leaders, detail=self._overview())

    def live(self, events: list[Event]) -> list[Passage]:
        passages = []
        for run in _split(events, None, RoundBegan):
            beats = _beats(run)
            ranked = self._ranked(beats)
            weighty = [beat for beat in ranked if beat.weight >= SMALL + 1][:_BEATS_LIVE]
            chosen = ranked[: max(len(weighty), min(len(weighty), 2) + _SMALL_BEATS_LIVE)]
            passages.append(
                self._passage(run, beats, chosen + [b for b in beats if b.fate], blur=True)
            )
        return passages

    def retell(self, events: list[Event], length: str) -> list[Passage]:
        narrator = self.narrator
        setting = (
            []
            if length == "brief"
            else [
                narrator.colour("place_opening"),
                narrator.colour("watching_opening", self.pov, self._leader(1 - self.side)),
            ]
        )
        opening = narrator.passage([*setting, self.opening()])
        if length == "full":
            return [opening, *self.live(events)]
        rounds = [(run, _beats(run)) for run in _split(events, None, RoundBegan)]
        beats = [beat for _, own in rounds for beat in own]
        if last := [
            beat for beat in beats if beat.fate and beat.symbol not in _NEED_THEIR_FALL_TOLD
        ][-1:]:
            last[0].weight += FALL
        chosen = self._with_variety(self._ranked(beats), _BEATS_RETOLD[length])
        # A round with nothing to tell is folded into the next.
        passages, run, pending = [opening], list[Event](), list[Beat]()
        for index, (own_events, own) in enumerate(rounds):
            run, pending = run + own_events, pending + own
            told = sum(any(beat is each for each in chosen) for beat in pending)
            if (told >= 3 and length != "brief") or index == len(rounds) - 1:
                passages.append(self._passage(run, pending, chosen, blur=length != "brief"))
                run, pending = [], []
        return passages

    def _ranked(self, beats: list[Beat]) -> list[Beat]:
        for beat in beats:
            own = self.pov in beat.who[:2]
            damage = sum(wound.taken for wound in beat.wounds)
            beat.weight += 2.5 * own + min(damage, 8) / 8 + 3 * (own and beat.fells)
        return sorted(beats, key=lambda beat: -beat.weight)

    def _with_variety(self, ranked: list[Beat], count: int) -> list[Beat]:
        """The weightiest beats, with each repeat of a kind counting for less."""
        seen: dict[str, int] = {}
        scored = []
        for beat in ranked:
            seen[beat.symbol] = seen.get(beat.symbol, 0) + 1
            scored.append(
                (beat.weight - 0.9 * seen[beat.symbol] * (beat.symbol != "power_felt"), beat)
            )
        return [beat for _, beat in sorted(scored, key=lambda each: -each[0])[:count]]

    def _passage(
        self, events: list[Event], beats: list[Beat], chosen: list[Beat], blur: bool
    ) -> Passage:
        self.past.turn = max(
            [self.past.turn] + [e.round for e in events if isinstance(e, RoundBegan)]
        )
        wanted, numbers = set(map(id, chosen)), self._overview()["numbers"]
        lines, untold = list[str](), list[Beat]()
        for beat in beats:
            if id(beat) in wanted and self._makes_sense(beat):
                if beat.fate or any(each.fells for each in untold):
                    lines.append(self._blur(untold, blur and not lines))
                lines.append(self._tell(beat))
                untold = untold if not beat.fate and not any(each.fells for each in untold) else []
            else:
                untold.append(beat)
                self._remember(beat)
        ended = next((event for event in events if isinstance(event, Ended)), None)
        lines.append(self._blur(untold, blur and not ended and len(lines) < 3))
        if ended:
            lines += self._ending(ended, events)
        elif blur and len(lines) > 1:
            lines.append(self._colour(numbers))
        return self.narrator.passage(lines, events)

    def _makes_sense(self, beat: Beat) -> bool:
        if beat.symbol in _NEED_THEIR_FALL_TOLD:
            return self.narrator.live or f"fate {beat.who[1]}" in self.past.told
        # A hold that ended because one of the two fell needs no words.
        return beat.symbol != "released" or not any(self.past.fighters[n].fate for n in beat.who)

    def _tell(self, beat: Beat) -> str:
        narrator, symbol = self.narrator, beat.symbol
        mass = symbol in _ALWAYS_MASS or any(self.setting.fighters[n].unit for n in beat.who[:2])
        detail, mark = beat.detail | {"mass": mass}, None
        if beat.wounds:
            last, max_hp = beat.wounds[-1], self.setting.fighters[beat.who[1]].max_hp
            taken = sum(wound.taken for wound in beat.wounds)
            pooled = severity(taken, max_hp) if taken and last.after else hurt_by(last, max_hp)
            mark = narrator.mark(last, pooled)
            detail |= wound_detail("b", mark)
        if beat.fells and self.past.fighters[beat.who[0]].fate:
            symbol = "melee_dying_blow"
        line = narrator.say(symbol, *beat.who, detail=detail)
        if beat.fate:
            self.past.told.append(f"fate {beat.fate[0]}")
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

    def _blur(self, untold: list[Beat], with_din: bool) -> str:
        fallen = {self.setting.sides[beat.who[1]] == self.side for beat in untold if beat.fells}
        blows = [beat for beat in untold if beat.symbol in _BLOWS]
        viewer, detail = self._leader(self.side), self._overview()
        if fallen:
            cause = "both" if len(fallen) > 1 else "friends" if True in fallen else "foes"
            return self.narrator.say("melee_toll", viewer, detail=detail | {"cause": cause})
        if not with_din or len(blows) < 2 or self.past.fighters[viewer].fate:
            return ""
        cause = "wounds" if any(beat.wounds for beat in blows) else "misses"
        return self.narrator.say("melee_din", viewer, detail=detail | {"cause": cause})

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
        lines = [say(f"melee_{verdict}", self._leader(self.side), detail=detail)]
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
                    say("pursuit", self._leader(1 - event.side), detail=detail | {"cause": cause})
                )
                lines.append(
                    say("losses", self._leader(event.side), detail=detail | {"losses": losses})
                )
        return lines
