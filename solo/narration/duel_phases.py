"""What a run of exchanges was like, so that a summary can be true to it."""

from solo.narration.duel_beats import Exchange, move_of
from solo.narration.recollection import stage_of
from solo.packs.conditions import Fact
from solo.rules.moves import DAMAGE_DIE, GUARDS, Move

_SHORT_SPAN = 3
_ATTACKS = {*DAMAGE_DIE, Move.SPECIAL}


def phase_facts(exchanges: list[Exchange], a: int, b: int) -> dict[str, Fact]:
    strokes = [stroke for each in exchanges for stroke in (each.a, each.b)]
    moves = {who: [stroke.move for stroke in strokes if stroke.who == who] for who in (a, b)}
    attacks = {who: sum(move in _ATTACKS for move in moves[who]) for who in (a, b)}
    share = sum(stroke.move in _ATTACKS for stroke in strokes) / len(strokes)
    hurt = [{w.blow.target for w in each.wounds if w.taken} for each in exchanges]
    hurt = [victims for victims in hurt if victims] or [set()]
    facts: dict[str, Fact] = {
        "span": "short" if len(exchanges) <= _SHORT_SPAN else "long",
        "stage": stage_of(exchanges[0].turn),
        "pace": "wild" if share >= 0.7 else "wary" if share <= 0.35 else "brisk",
        "fooled": any(each.a.result == "unbalanced" for each in exchanges),
        "traded": {a, b} in hurt,
    }
    for role, who, other in ("a", a, b), ("b", b, a):
        facts[role + ".attacks"] = attacks[who]
        facts[role + ".guards"] = sum(move in GUARDS for move in moves[who])
        facts[role + ".pressing"] = attacks[who] > max(1, attacks[other])
        facts[role + ".first"], facts[role + ".last"] = hurt[0] == {who}, hurt[-1] == {who}
    return facts | _moves_of_the_worst(exchanges, a, b)


def _moves_of_the_worst(exchanges: list[Exchange], a: int, b: int) -> dict[str, Fact]:
    """What each was doing when b was worst hurt."""
    wounds = [(w.taken, each) for each in exchanges for w in each.wounds if w.blow.target == b]
    taken, worst = max(wounds, key=lambda wound: wound[0], default=(0, exchanges[0]))
    roles = {a: "a", b: "b"}
    strokes = (stroke for stroke in (worst.a, worst.b) if taken and stroke.who in roles)
    return {roles[stroke.who] + ".move": move_of(stroke) for stroke in strokes}
