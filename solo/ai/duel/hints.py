"""The tactician's reasons for a choice in a duel, in a plain line."""

from solo.ai.duel.duellist import EXITS
from solo.ai.duel.matchup import Matchup
from solo.ai.duel.reading import Reading
from solo.ai.duel.tactician import Tactician, belief
from solo.rules.decisions import Ask, Decision, Option, Verb
from solo.rules.duel.state import Duel, Seat
from solo.rules.moves import DAMAGE_DIE, LEAVING, Move

_SURE = 0.995
_AIMS = {
    Verb.AIM_ARM: "A blow of 3 or more disables the arm, and two arms lost end the extra dice.",
    Verb.AIM_LEG: "A blow of 3 or more to the leg costs your foe the next turn.",
}
_WITHOUT_A_DIE = {
    Move.OPEN: "Your foe is off balance",
    Move.STAY: "Your foe stands open",
    Move.GATHER: "Your foe is gathering itself",
    Move.FLEE: "Your foe is running",
    Move.SURRENDER: "Your foe is yielding",
}


def duel_hint(tactician: Tactician, duel: Duel, decision: Decision, option: Option) -> str:
    seat, foe = duel.facing(decision.who, decision.about)
    move, lookahead = Move(option.detail), tactician.lookahead(duel, seat)
    ways = tactician.ways_out(duel, seat.who)
    if move in LEAVING or (ways and decision.ask is Ask.PLAY and move in EXITS):
        return "The duel is all but lost, and to fall here is to die: get out of it."
    if decision.ask in (Ask.WITHDRAW, Ask.YIELD):
        return "Leaving would lose the duel and cost morale: fight on."
    if decision.ask is Ask.DISCARD:
        return f"You lose this turn whatever you do, and {_name(move)} is the die you need least."
    if decision.ask is Ask.PLAY and len(set(seat.hand)) == 1:
        return f"You hold only {_name(move)}."
    if option.verb in _AIMS:
        return _AIMS[option.verb]
    if met_by := foe.move or foe.forced:
        premise = _shown(duel, foe, met_by)
    elif isinstance(lookahead, Reading):
        premise, met_by = _guessed(lookahead, seat, foe)
    elif len(set(foe.hand)) == 1:
        premise, met_by = f"Your foe holds only {_name(foe.hand[0])}", foe.hand[0]
    else:
        return f"This foe cannot be read, so vary your play; {_name(move)} is sound here."
    if met_by is Move.EIGHT and isinstance(lookahead, Reading) and move is not Move.EIGHT:
        return f"{premise}, which answers anything; {_name(move)} is the best die to spend on it."
    return f"{premise}; {_name(move)} {_merit(lookahead.matchup, move, met_by)}."


def _name(move: Move) -> str:
    return "the 8" if move is Move.EIGHT else move.title()


def _shown(duel: Duel, foe: Seat, move: Move) -> str:
    if move is Move.SPECIAL and (special := duel.fighters[foe.who].special):
        return f"The {special.name} is coming"
    return _WITHOUT_A_DIE.get(move, f"Your foe has shown {_name(move)}")


def _guessed(lookahead: Reading, seat: Seat, foe: Seat) -> tuple[str, Move]:
    expected = belief(lookahead, seat, foe)
    likeliest = max(expected, key=expected.__getitem__)
    if expected[likeliest] > _SURE:
        return f"Your foe will play {_name(likeliest)}", likeliest
    guess = f"{_name(likeliest)} ({expected[likeliest]:.0%})"
    if foe.tell is None:
        return f"Your foe's likeliest die is {guess}", likeliest
    if foe.tell is likeliest:
        return f"The tell points to {guess}", likeliest
    return f"Despite the tell, expect {guess}", likeliest


def _merit(matchup: Matchup, move: Move, met_by: Move) -> str:
    if move is Move.EIGHT:
        return "cancels it" if met_by is Move.EIGHT else "lets you see it before you answer"
    if met_by is Move.EIGHT:
        return "is the best die to spend on it"
    clash, unmet = matchup.clash(move, met_by), matchup.clash(Move.STAY, met_by)
    full = matchup.clash(move, Move.OPEN).dealt.damage
    if clash.taken.damage < unmet.taken.damage:
        if clash.taken.damage:
            return "has an even chance to stop it"
        return "foils it, and lands" if clash.dealt.damage else "stops it"
    if move not in DAMAGE_DIE or not clash.dealt.damage:
        return "unbalances a guard" if clash.dealt.unbalances else "is the die you can best spare"
    if clash.dealt.damage > full + 1e-9:
        return "meets it for double damage"
    if clash.taken.damage:
        return "trades blows, which is the best on offer"
    return "may get past the guard" if met_by is Move.DEFEND else "lands, at no risk"
