"""The master: a mix of dice that cannot be exploited, and the best use of every 8."""

from collections.abc import Hashable

from solo.ai.duel.duellist import Duellist
from solo.ai.duel.equilibrium import equilibrium, phrase_game
from solo.ai.duel.habits import Habits
from solo.ai.duel.lookahead import Lookahead, Mix, Position
from solo.ai.duel.matchup import Matchup, matchup_at
from solo.ai.duel.race import Race
from solo.rules.decisions import Option
from solo.rules.duel.state import Duel, Seat
from solo.rules.moves import Move

# The moves to which the best reply can turn on hit points. Anything else is met with a Flurry.
_TESTING = (Move.FLURRY, Move.THRUST, Move.SLASH, Move.PARRY, Move.DEFEND)


class Master(Duellist):
    draw = 0.5  # what a draw is worth, against 1 for a win

    def mix(self, matchup: Matchup, position: Position, foes_habits: Habits = ()) -> Mix:
        return phrase_game(matchup).mix(position)

    def lookahead(self, duel: Duel, seat: Seat) -> Lookahead:
        return equilibrium(matchup_at(duel, seat), duel.house.phrases)

    def use_eight(self, duel: Duel, seat: Seat, foe: Seat) -> Option:
        assert foe.move is not None
        lookahead = self.lookahead(duel, seat)
        race = Race(duel, seat, lookahead.matchup, self.draw)
        return race.best_reply(foe.move, lookahead, seat.hand, foe.hand)

    def outlook(self, duel: Duel, who: int) -> Hashable:
        seat, foe = duel.facing(who, 1 - who)
        if seat.forced or foe.forced:
            return self.ways_out(duel, who)
        lookahead = self.lookahead(duel, seat)
        race = Race(duel, seat, lookahead.matchup, self.draw)
        replies = (race.best_reply(move, lookahead, (), ()) for move in _TESTING)
        return self.ways_out(duel, who), *replies
