"""Tells a skirmish or a war from one point of view: some beats singly, the rest summed up."""

from itertools import takewhile

from solo.narration.melee_beats import BLOWS, MERCY, Beat, rounds_of
from solo.narration.melee_choice import for_live_play
from solo.narration.melee_sides import Sides
from solo.narration.narrator import Narrator, Passage, pooled_detail
from solo.narration.recollection import hurt_by, severity
from solo.narration.reference import (
    named_at_the_start,
    opener,
    opens_in_the_perfect,
    opens_with_a_deed,
)
from solo.packs.conditions import Fact
from solo.rules.events import Ended, Event, Wounded
from solo.rules.melee.events import LossesCounted, RoundBegan

# Beats that end a hold, and which of their roles is the captive.
_CAPTIVE = {"released": 1, "struggle_freed": 0, "rescue_freed": 2}
_ALWAYS_MASS = {"challenged", "favoured", "guarded", "engaged", "tactic_worked", "tactic_failed"}
_TOLLS = {"fled": "fled", "subdued": "taken", "surrendered": "taken"}
_REASONS = {"fled": "flight", "surrendered": "surrender"}
_ROUNDS_IN_A_BOUT = 2
_LEAD_IN_REST = 30  # picks
_LATELY = 7  # beats told
_TIMES_TOLD = 2  # each kind of colour, in one fight


class MeleeTeller:
    def __init__(self, narrator: Narrator) -> None:
        self.narrator, self.past, self.setting = narrator, narrator.past, narrator.setting
        self.sides = Sides(narrator)
        self._last: Beat | None = None  # the last told, if nothing has been said since
        self._led_in = self._round_by_round = False
        self._last_exit: dict[int, str] = {}  # for each side, its latest fate
        self._wounds: list[tuple[int, Wounded]] = []  # each with its round
        self._wounds_told: set[frozenset[int]] = set()  # between whom
        self._charges: set[tuple[int, tuple[int, ...]]] = set()  # the round, and who at whom
        self._beats_told = 0
        self._escapes: dict[tuple[int, ...], int] = {}  # holder and captive, and when it was told
        self._untold: dict[frozenset[int], list[Beat]] = {}  # each pair's blows since last told

    def _leaders(self) -> tuple[int, int]:
        return self.sides.viewer, self.sides.leader(self.sides.theirs)

    def muster(self) -> str:
        detail = self.sides.overview() | self.sides.muster(*self._leaders())
        return self.narrator.say("muster", *self._leaders(), detail=detail)

    def opening(self) -> str:
        return self.narrator.say("melee_opening", *self._leaders(), detail=self.sides.overview())

    def live(self, events: list[Event]) -> list[Passage]:
        passages, self._round_by_round = [], True
        for run, beats in rounds_of(events):
            self._untold.clear()  # a round stands alone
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
        for beat in beats:
            if beat in chosen and self._makes_sense(beat):
                lines += self._tolls(exits)
                lines += [self._bout(beat) if adorned else "", self._tell(beat)]
                exits = []
                if self.narrator.silenced:
                    passages.append(self.narrator.passage(lines))
                    lines = []
            else:
                self._pass_over(beat)
                exits += [beat] * beat.exits
        lines = [line for line in lines + self._tolls(exits) if line]
        if ended := next((event for event in events if isinstance(event, Ended)), None):
            lines += self._champions_parted() if adorned else []
            if self.sides.at_war and adorned and len(lines) > 1:
                passages.append(self.narrator.passage(lines, _fighting(events)))
                lines, events = [], events[len(passages[-1].events) :]
            lines += self._ending(ended, events, adorned)
        elif adorned and len(lines) <= 2:
            lines.append(self._din(beats, chosen))
        elif adorned:
            lines.append(self._colour(numbers))
        return [*passages, self.narrator.passage(lines, events)]

    def _makes_sense(self, beat: Beat) -> bool:
        if beat.symbol in MERCY:
            return not self.setting.fighters[beat.who[0]].look.plural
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
        pair = beat.who[:2]
        detail["engaged"] = bool(self._last and {*self._last.who[:2]} == {*pair})
        detail["a.charged"] = (beat.round, pair) in self._charges
        detail["b.charged"] = (beat.round, pair[::-1]) in self._charges
        return detail

    def _tell(self, beat: Beat) -> str:
        narrator, detail, mark = self.narrator, self._detail(beat), None
        symbol = self._symbol_for(beat)
        if beat.wounds:
            last = beat.wounds[-1]
            mark = narrator.mark(last, self._hurt(beat))
            cuts = sum(wound.taken > 0 for wound in beat.wounds) or 1
            detail |= pooled_detail("b", mark, cuts) | {"b.after": narrator.state_after(last)}
        if symbol in ("struggle_freed", "rescue_freed"):
            self._escapes[beat.who[1], beat.who[2]] = self._beats_told
        self._beats_told += 1
        if self._last and self._last.symbol == "melee_bout":
            narrator.billing.want_a_deed()
        line = narrator.say(symbol, *beat.who, detail=detail)
        # After "Gor wounded Tan", "He swayed" and "He was hurt" would be taken for Tan.
        suffers = opener(line) != beat.who[0] or not opens_with_a_deed(line)
        in_doubt = suffers and bool(self._last and self._last.wounds)
        lead_in = self._lead_in(line, beat)
        line = f"{lead_in} {named_at_the_start(line) if in_doubt else line}".lstrip()
        self._untold.pop(frozenset(beat.who[:2]), None)
        self._remember(beat)
        if mark:
            self._wounds_told.add(frozenset(beat.who[:2]))
            narrator.remember(beat.wounds[-1], mark, line)
        return line

    def _symbol_for(self, beat: Beat) -> str:
        if beat.fells and self.past.fighters[beat.who[0]].fate:
            return "melee_dying_blow"
        since_escape = self._beats_told - self._escapes.get(beat.who, -_LATELY)
        if beat.symbol == "grapple_won" and since_escape < _LATELY:
            return "held_again"
        return beat.symbol

    def _hurt(self, beat: Beat) -> str:
        max_hp = self.setting.fighters[beat.who[1]].max_hp
        if beat.fells:
            return "down"
        taken = sum(wound.taken for wound in beat.wounds)
        return severity(taken, max_hp) if taken else hurt_by(beat.wounds[-1], max_hp)

    def _lead_in(self, line: str, beat: Beat) -> str:
        """Say where the eye has moved to, or that time has passed, but not twice running."""
        last, self._last, viewer = self._last, beat, self.sides.viewer
        led_in, self._led_in = self._led_in, False
        if not last or led_in or beat.symbol in MERCY or opener(line) is None:
            return ""
        if opens_in_the_perfect(line):
            return ""
        if last.symbol == "melee_bout":
            cause = "reversal" if last.wounds and last.who[1] == beat.who[0] else "finish"
        elif not opens_with_a_deed(line):
            return ""
        elif beat.round > last.round:
            cause = "later"
        elif set(beat.who).isdisjoint(last.who):
            cause = "back" if viewer in beat.who else "aside"
        else:
            return ""
        detail = self.sides.overview() | {"cause": cause}
        # After a bout, only the lead-in says that the summary is over.
        rest = 0 if last.symbol == "melee_bout" else _LEAD_IN_REST
        words = self.narrator.colour("lead_in", viewer, beat.who[0], detail=detail, rest=rest)
        self._led_in = bool(words)
        return words

    def _pass_over(self, beat: Beat) -> None:
        self._remember(beat)
        if beat.symbol in BLOWS:
            self._untold.setdefault(frozenset(beat.who[:2]), []).append(beat)

    def _remember(self, beat: Beat) -> None:
        fighters = self.past.fighters
        self._wounds += ((beat.round, wound) for wound in beat.wounds if wound.taken)
        if beat.symbol in ("charged", "closed", "chase_caught"):
            self._charges.add((beat.round, beat.who))
        for wound in beat.wounds:
            self.narrator.remember(wound)
        if beat.fate:
            who, fate = beat.fate
            fighters[who].fate = self._last_exit[self.setting.sides[who]] = fate
            self._end_hold(who)
        if beat.symbol in ("disarmed", "rearmed"):
            fighters[beat.who[-1]].disarmed = beat.symbol == "disarmed"
        elif beat.symbol == "shield_broken":
            fighters[beat.who[1]].shieldless = True
        elif beat.symbol in ("charged", "chase_caught", "challenged", "joined"):
            for one, other in beat.who, beat.who[::-1]:
                fighters[one].apart_with = None if beat.symbol == "joined" else other
        elif beat.symbol == "grapple_won":
            fighters[beat.who[0]].holding, fighters[beat.who[1]].held = beat.who[1], True
        elif beat.symbol in _CAPTIVE:
            self._end_hold(beat.who[_CAPTIVE[beat.symbol]])

    def _end_hold(self, party: int) -> None:
        for who, memory in enumerate(self.past.fighters):
            if memory.holding is not None and party in (who, memory.holding):
                self.past.fighters[memory.holding].held, memory.holding = False, None

    def _bout(self, beat: Beat) -> str:
        """The fighting between two, if much of it is untold, before the blow that ends it."""
        untold = self._untold.get(frozenset(beat.who[:2]), [])
        blows = _unbroken(untold, beat.round)
        lasted = len({blow.round for blow in blows} - {beat.round})
        earlier = [blow.who[0] for blow in blows if blow.round < beat.round]
        both_struck = all(earlier.count(who) >= _ROUNDS_IN_A_BOUT for who in beat.who[:2])
        ends_it = beat.symbol == "melee_down" and not self.past.fighters[beat.who[0]].fate
        followed = self.sides.at_war or self.sides.viewer in beat.who
        if (
            not (ends_it and both_struck and followed)
            or lasted < _ROUNDS_IN_A_BOUT
            or "bout" in self.past.told
            or any(self.past.fighters[who].held for who in beat.who[:2])
            or frozenset(beat.who[:2]) in self._wounds_told
        ):
            return ""
        self.past.told.append("bout")
        wounds = [w for round, w in self._wounds if round < beat.round and w.blow.by in beat.who]
        taken = {who: [w for w in wounds if w.blow.target == who] for who in beat.who[:2]}
        a, b = sorted(taken, key=lambda who: sum(wound.taken for wound in taken[who]))
        detail = self._detail(beat) | {"span": "long" if lasted > 3 else "short"}
        detail["cause"] = "both" if taken[a] else "one" if taken[b] else "neither"
        for role, who in ("a", a), ("b", b):
            if taken[who]:
                worst = max(taken[who], key=lambda wound: wound.taken)
                detail |= pooled_detail(role, self.narrator.mark(worst), len(taken[who]))
        one_sided = taken[b] if detail["cause"] == "one" else []
        self._last, self._led_in = Beat("melee_bout", (a, b), 0, wounds=one_sided), False
        return self.narrator.say("melee_bout", a, b, detail=detail)

    def _tolls(self, exits: list[Beat]) -> list[str]:
        """Those who went out of the fight untold: a line for each side and manner."""
        groups: dict[tuple[int, str], list[int]] = {}
        for who, fate in (beat.fate for beat in exits if beat.fate):
            manner = self.setting.sides[who], _TOLLS.get(fate, "fell")
            groups[manner] = [*groups.pop(manner, []), who]  # told when its last member went
        lines = []
        for (_, cause), gone in groups.items():
            detail = self.sides.overview() | self.sides.named(gone) | {"cause": cause}
            ours = self.sides.figurehead(self.sides.ours)
            lines.append(self.narrator.say("melee_toll", ours, gone[0], detail=detail))
            self._last = None
        return lines

    def _din(self, beats: list[Beat], chosen: set[Beat]) -> str:
        """It comes last, so in a retelling it stands only for what followed the last told beat."""
        pick = filter if self._round_by_round else takewhile
        untold = pick(lambda beat: beat not in chosen, reversed(beats))
        blows, viewer = [beat for beat in untold if beat.symbol in BLOWS], self.sides.viewer
        told = "din" in self.past.told and not self._round_by_round
        if len(blows) < 2 or self.past.fighters[viewer].fate or told:
            return ""
        self.past.told += ["din"] * (not self._round_by_round)
        hurt = any(wound.taken for beat in blows for wound in beat.wounds)
        detail = self.sides.overview() | {"cause": "wounds" if hurt else "misses"}
        return self.narrator.say("melee_din", viewer, detail=detail)

    def _colour(self, numbers_before: Fact) -> str:
        narrator, viewer, detail = self.narrator, self.sides.viewer, self.sides.overview()
        figurehead = self.past.fighters[self.sides.figurehead(self.sides.ours)]
        tide = detail["numbers"] != numbers_before and not figurehead.fate
        units = self.sides.units(self.sides.ours)
        closeup = bool(units) and "closeup" not in self.past.told
        tide &= not any(memory.held for memory in self.past.fighters)  # whom to count is in doubt
        if tide and ("tide" not in self.past.told or not detail["press"]):
            self.past.told.append("tide")
            return narrator.colour("melee_tide", viewer, detail=detail)
        self.past.since_colour += 1
        symbol = "closeup" if closeup else "place_field"
        if (narrator.live and self.past.since_colour % 3) or self.past.told.count(
            symbol
        ) >= _TIMES_TOLD:
            return ""
        self.past.told.append(symbol)
        return narrator.colour(symbol, narrator.stream.choice(units or [viewer]), detail=detail)

    def _ending(self, ended: Ended, events: list[Event], adorned: bool) -> list[str]:
        say, sides = self.narrator.say, self.sides
        winner, reason = ended.outcome.winner, ended.outcome.reason
        detail = sides.overview() | {"reason": reason}
        if winner is not None and reason in ("defeat", *_REASONS.values()):
            # The reader has just seen the last of the losers go, however the others went.
            last = self._last_exit.get(1 - winner)
            detail["reason"] = _REASONS.get(last, "defeat") if last else reason
        verdict = "drawn" if winner is None else "won" if winner == sides.ours else "lost"
        lines = [say(f"melee_{verdict}", sides.figurehead(sides.ours), detail=detail)]
        for counted in (event for event in events if isinstance(event, LossesCounted)):
            detail |= _aftermath(counted)
            if adorned:
                pursuit = say("pursuit", sides.leader(1 - counted.side), detail=detail)
                lines.append(named_at_the_start(pursuit))
            lines.append(say("losses", sides.figurehead(counted.side), detail=detail))
        return lines

    def _champions_parted(self) -> list[str]:
        """A fight between champions that the battle has outlasted."""
        for who in self.sides.standing(self.sides.ours) if self.sides.at_war else ():
            foe = self.past.fighters[who].apart_with
            persons = foe is not None and not any(self.setting.fighters[n].unit for n in (who, foe))
            if persons and foe in self.sides.standing(self.sides.theirs):
                return [self.narrator.say("champions_parted", who, foe, detail={"mass": True})]
        return []


def _fighting(events: list[Event]) -> list[Event]:
    return list(takewhile(lambda event: not isinstance(event, LossesCounted | Ended), events))


def _unbroken(blows: list[Beat], until: int) -> list[Beat]:
    """The latest blows, back to the last round in which there was none."""
    rounds, since = {blow.round for blow in blows}, until
    while since - 1 in rounds:
        since -= 1
    return [blow for blow in blows if blow.round >= since]


def _aftermath(counted: LossesCounted) -> dict[str, Fact]:
    cause = "costly" if counted.pursuers_lost else "pursued" if counted.pursued else "withheld"
    tenths = sum(counted.d10s)
    losses = "light" if tenths <= 3 else "heavy" if tenths <= 7 else "ruinous"
    return {"cause": cause, "losses": losses if tenths < 10 else "total"}
