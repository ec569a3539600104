"""Lines that sum up fighting which is not told blow by blow."""

from solo.narration.melee_beats import Beat
from solo.narration.melee_ledger import Ledger
from solo.narration.melee_sides import Sides
from solo.narration.narrator import Detail, Narrator, pooled_detail
from solo.rules.fighter import Fighter

_TOLLS = {"fled": "fled", "subdued": "taken", "surrendered": "taken"}
_DEEDS = ("melee_down", "subdued")
_ROUNDS_IN_A_BOUT = 2
_DOERS_NAMED = 2  # in the tolls of one stretch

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
        last_two = not self._sides.overview()["press"]
        followed = self._sides.at_war or self._sides.viewer in pair or last_two
        if (
            not (ends_it and both_struck and followed)
            or lasted < _ROUNDS_IN_A_BOUT
            or ("bout" in self._past.told and (self._sides.at_war or not last_two))
            or any(fighters[who].held for who in pair)
            or any(is_a_shooter(self._setting.fighters[who]) for who in pair)
            or self._ledger.has_told_a_wound(pair)
            or self._ledger.was_last_busy_before(pair, _joined_in(blows))
            or any(self._ledger.wearer(who) not in (None, *pair) for who in pair)
        ):
            return None
        self._past.told.append("bout")
        rounds = range(blows[0].round, beat.round)
        before = (wound for round, wound in self._ledger.wounds if round in rounds)
        wounds = [wound for wound in before if wound.blow.by in pair]
        taken = {who: [w for w in wounds if w.blow.target == who] for who in pair}
        a, b = sorted(taken, key=lambda who: sum(wound.taken for wound in taken[who]))
        detail = {**of_the_beat, "span": "long" if lasted > 3 else "short"}
        detail["cause"] = "both" if taken[a] else "one" if taken[b] else "neither"
        for role, who in ("a", a), ("b", b):
            if taken[who]:
                worst = max(taken[who], key=lambda wound: wound.taken)
                detail |= pooled_detail(role, self._narrator.mark(worst), len(taken[who]))
        one_sided = taken[b] if detail["cause"] == "one" else []
        line = self._narrator.say("melee_bout", a, b, detail=detail)
        return line, Beat("melee_bout", (a, b), 0, wounds=one_sided)

    def tolls(self, exits: list[Beat], last: Beat | None) -> list[str]:
        """Those who went out of the fight untold: a line for each side, manner and doer."""
        groups: dict[tuple[int, str, int | None], list[int]] = {}
        doers = self._doers(exits)
        for who, fate in (beat.fate for beat in exits if beat.fate):
            manner = self._setting.sides[who], _TOLLS.get(fate, "fell"), doers.get(who)
            groups[manner] = [*groups.pop(manner, []), who]  # told when its last member went
        lines, sides = [], self._sides
        victor = last.who[0] if last and last.symbol == "melee_down" else None
        for (_, cause, by), gone in groups.items():
            detail = sides.overview() | sides.named(gone) | {"cause": cause}
            detail["death"] = any(self._past.fighters[who].fate == "slain" for who in gone)
            symbol = "melee_toll" if by is None else "melee_toll_by"
            routs = sides.at_war and cause == "fell"
            if routs and gone == [victor] and self._setting.roles[gone[0]] == "ranks":
                symbol = "victor_spent" if by is None else "victor_down"
            victor = by if routs else None
            doer = sides.figurehead(sides.ours) if by is None else by
            lines.append(self._narrator.say(symbol, doer, gone[0], detail=detail))
        return lines

    def credits_the_last(self, exits: list[Beat]) -> bool:
        return exits[-1].fells and exits[-1].who[-1] in self._doers(exits)

    def _doers(self, exits: list[Beat]) -> dict[int, int]:
        """Who put each out, if so few did it that naming them makes no mere list."""
        roles, gone, doers = self._setting.roles, [beat.fate for beat in exits if beat.fate], {}
        for index, beat in enumerate(exits):
            by, whom = beat.who[0], beat.who[-1]
            still_there = not self._past.fighters[by].fate or by in dict(gone[index:])
            companies = roles[by] == roles[whom] == "ranks"
            if beat.symbol in _DEEDS and still_there and (companies or not self._sides.at_war):
                doers[whom] = by
        return doers if len(set(doers.values())) <= _DOERS_NAMED else {}


def is_a_shooter(fighter: Fighter) -> bool:
    return not fighter.unit and bool(fighter.weapon and fighter.weapon.ranged)


def _unbroken(blows: list[Beat], until: int) -> list[Beat]:
    """The latest blows, back to the last round in which there was none."""
    rounds, since = {blow.round for blow in blows}, until
    while since - 1 in rounds:
        since -= 1
    return [blow for blow in blows if blow.round >= since]


def _joined_in(blows: list[Beat]) -> int:
    """The round in which the second of two began to strike back."""
    return next(blow.round for blow in blows if blow.who[0] != blows[0].who[0])
