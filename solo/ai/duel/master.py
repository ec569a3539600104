"""The master: a mix of dice that cannot be exploited, and the best use of every 8."""

from collections.abc import Hashable

from solo.ai.duel.duellist import Duellist, Habits
from solo.ai.duel.equilibrium import equilibrium, phrase_game
from solo.ai.duel.lookahead import Lookahead, Mix, Position
from solo.ai.duel.matchup import Matchup, matchup_at
from solo.ai.duel.race import best_replies
from solo.rules.decisions import Option
from solo.rules.duel.state import Duel, Seat
from solo.rules.moves import Move

# The moves to which the best reply can turn on hit points. Anything else is met with a Flurry.
_TESTING = (Move.FLURRY, Move.THRUST, Move.SLASH, Move.PARRY, Move.DEFEND)


class Master(Duellist):
    def mix(self, matchup: Matchup, position: Position, foes_habits: Habits = ()) -> Mix:
        return phrase_game(matchup).mix(position)

    def lookahead(self, duel: Duel, seat: Seat) -> Lookahead:
        return equilibrium(matchup_at(duel, seat), duel.house.phrases)

    def use_eight(self, duel: Duel, seat: Seat, foe: Seat) -> Option:
        """It weighs hit points and balance, and leaves the dice still in hand out of it."""
        assert foe.move is not None
        seat, foe = seat._replace(hand=()), foe._replace(hand=())
        return best_replies(duel, seat, foe, self.lookahead(duel, seat), (foe.move,))[0]

    def outlook(self, duel: Duel, who: int) -> Hashable:
        seat, foe = duel.facing(who, 1 - who)
        if seat.forced or foe.forced:
            return self.ways_out(duel, who)
        replies = best_replies(duel, seat, foe, self.lookahead(duel, seat), _TESTING)
        return self.ways_out(duel, who), *replies
