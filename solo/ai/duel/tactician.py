"""The tactician: it knows each temperament, reads its tells, and counts hit points."""

from collections.abc import Mapping

from solo.ai.duel.duellist import Duellist, may_surrender
from solo.ai.duel.lookahead import Lookahead, Mix, position_at
from solo.ai.duel.master import Master
from solo.ai.duel.matchup import matchup_at
from solo.ai.duel.race import Race, strength
from solo.ai.duel.reading import Candour, Reading, expectations, reading
from solo.rules.decisions import Verb
from solo.rules.dice import Stream
from solo.rules.duel.state import Duel, Seat
from solo.rules.moves import DAMAGE_DIE, Move

HOPELESS = 0.05  # the chance of winning below which it will leave, if defeat means death
_ONE_BLOW = DAMAGE_DIE[Move.FLURRY]


class Tactician(Master):
    """Against a foe whose ways it cannot know, such as a player, it fights as a master does."""

    draw = 0.1  # no victory, but better than falling alone

    def __init__(self, known: Mapping[str, Duellist]) -> None:
        self._known = known

    def lookahead(self, duel: Duel, seat: Seat) -> Lookahead:
        fighter = duel.fighters[seat.foe]
        foe = self._known.get(fighter.policy)
        if foe is None or fighter.hero:
            return super().lookahead(duel, seat)
        # Of two who both show tells, only the second side picks first and can be read.
        shows = duel.house.tells and (seat.who == 0 or duel.fighters[seat.who].candour is None)
        candour = None
        if shows and fighter.candour is not None:
            candour = Candour(fighter.candour, fighter.bluff)
        return reading(matchup_at(duel, seat), duel.house.phrases, foe, candour)

    def pick(self, duel: Duel, seat: Seat, foe: Seat, mind: Stream) -> Move:
        lookahead = self.lookahead(duel, seat)
        if not isinstance(lookahead, Reading):
            return super().pick(duel, seat, foe, mind)
        expected = belief(lookahead, seat, foe)
        race = Race(duel, seat, lookahead.matchup, self.draw)
        position = position_at(seat, foe)._replace(mine=tuple(sorted(seat.hand)))
        worths = expectations(lookahead.payoffs(position, race.worth, expected), expected)
        return max(worths, key=worths.__getitem__)

    def ways_out(self, duel: Duel, who: int) -> tuple[Move, ...]:
        if who != 0 or duel.terms.verdict is not Verb.KILL or not _hopeless(duel):
            return ()
        return (Move.FLEE,) * duel.terms.flight + (Move.SURRENDER,) * may_surrender(duel, who)


def belief(lookahead: Reading, seat: Seat, foe: Seat) -> Mix:
    """The chance that the foe has picked each die, given his ways and his tell."""
    mix = lookahead.foe.mix(lookahead.matchup.reversed, position_at(foe, seat), seat.habits)
    if not (foe.tell and lookahead.candour):
        return mix
    joint = lookahead.candour.joint(foe.tell, mix, foe.hand)
    total = sum(joint.values())
    return {die: chance / total for die, chance in joint.items()} if total else {foe.tell: 1.0}


def _hopeless(duel: Duel) -> bool:
    """Whether the first side is near its end, with no lucky blow that could turn the duel."""
    seat = duel.seats[0]
    foes = [each.foe for each in duel.seats if each.who == 0]
    if all(strength(duel.fighters[foe]) <= _ONE_BLOW for foe in foes):
        return False
    near_the_end = strength(duel.fighters[0]) <= 2 * _ONE_BLOW * len(foes)
    return near_the_end and Race(duel, seat, matchup_at(duel, seat), 0).prospect < HOPELESS
