"""Lines that sum up fighting which is not told blow by blow."""

from solo.narration.melee_beats import Beat
from solo.narration.melee_ledger import Ledger
from solo.narration.melee_sides import Sides
from solo.narration.narrator import Detail, Narrator, pooled_detail

_TOLLS = {"fled": "fled", "subdued": "taken", "surrendered": "taken"}
_DEEDS = ("melee_down", "subdued")
_ROUNDS_IN_A_BOUT = 2

Summary = tuple[str, Beat]  # the line, and a beat that stands for it


class Summaries:
    def __init__(self, narrator: Narrator, sides: Sides, ledger: Ledger) -> None:
        self._narrator, self._sides, self._ledger = narrator, sides, ledger
        self._past, self._setting = narrator.past, narrator.setting

    def bout(self, beat: Beat, of_the_beat: Detail) -> Summary | None:
        """The fighting between two, if much of it is untold, before the blow that ends it."""
        pair, fighters = beat.who[:2], self._past.fighters
        blows = _unbroken(self._ledger.untold.get(frozenset(pair), []), beat.round)
        lasted = len({blow.round for blow in blows} - {beat.round})
        earlier = [blow.who[0] for blow in blows if blow.round < beat.round]
        both_struck = all(earlier.count(who) >= _ROUNDS_IN_A_BOUT for who in pair)
        ends_it = beat.symbol == "melee_down" and not fighters[pair[0]].fate
        followed = self._sides.at_war or self._sides.viewer in pair
        if (
            not (ends_it and both_struck and followed)
            or lasted < _ROUNDS_IN_A_BOUT
            or "bout" in self._past.told
            or any(fighters[who].held for who in pair)
            or self._ledger.has_told_a_wound(pair)
            or self._ledger.was_last_busy_before(pair, blows[0].round)
            or any(self._ledger.wearer(who) not in (None, *pair) for who in pair)
        ):
            return None
        self._past.told.append("bout")
        before = (wound for round, wound in self._ledger.wounds if round < beat.round)
        wounds = [wound for wound in before if wound.blow.by in pair]
        taken = {who: [w for w in wounds if w.blow.target == who] for who in pair}
        a, b = sorted(taken, key=lambda who: sum(wound.taken for wound in taken[who]))
        detail = {**of_the_beat, "span": "long" if lasted > 3 else "short"}
        detail["cause"] = "both" if taken[a] else "one" if taken[b] else "neither"
        for role, who in ("a", a), ("b", b):
            if taken[who]:
                worst = max(taken[who], key=lambda wound: wound.taken)
                detail |= pooled_detail(role, self._narrator.mark(worst), len(taken[who]))
                self._ledger.seen_hurt.add(who)
        one_sided = taken[b] if detail["cause"] == "one" else []
        line = self._narrator.say("melee_bout", a, b, detail=detail)
        return line, Beat("melee_bout", (a, b), 0, wounds=one_sided)

    def tolls(self, exits: list[Beat]) -> list[str]:
        """Those who went out of the fight untold: a line for each side and manner."""
        groups: dict[tuple[int, str], list[int]] = {}
        doers = {beat.who[1]: beat.who[0] for beat in exits if beat.symbol in _DEEDS}
        for who, fate in (beat.fate for beat in exits if beat.fate):
            manner = self._setting.sides[who], _TOLLS.get(fate, "fell")
            groups[manner] = [*groups.pop(manner, []), who]  # told when its last member went
        lines, sides = [], self._sides
        for (_, cause), gone in groups.items():
            detail = sides.overview() | sides.named(gone) | {"cause": cause}
            by, *others = {doers.get(who) for who in gone}
            if by is not None and not others and self._can_be_credited(by, gone):
                symbol, doer = "melee_toll_by", by
            else:
                symbol, doer = "melee_toll", sides.figurehead(sides.ours)
            lines.append(self._narrator.say(symbol, doer, gone[0], detail=detail))
        return lines

    def _can_be_credited(self, by: int, gone: list[int]) -> bool:
        companies = all(self._setting.roles[who] == "ranks" for who in (by, *gone))
        return not self._past.fighters[by].fate and (companies or not self._sides.at_war)


def _unbroken(blows: list[Beat], until: int) -> list[Beat]:
    """The latest blows, back to the last round in which there was none."""
    rounds, since = {blow.round for blow in blows}, until
    while since - 1 in rounds:
        since -= 1
    return [blow for blow in blows if blow.round >= since]
