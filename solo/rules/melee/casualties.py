"""The fallen, mercy, and the nerve of those left standing (B8, W3, H9)."""

from collections import Counter, defaultdict

from solo.rules.decisions import Verb, mercy_decision
from solo.rules.events import Fell
from solo.rules.fighter import Fate
from solo.rules.harm import judge
from solo.rules.melee import war
from solo.rules.melee.events import Broke, NerveTested
from solo.rules.melee.state import Part
from solo.rules.melee.working import Working


def count_fallen(work: Working) -> None:
    dealt: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for blow in work.melee.landed:
        if not work[blow.target].fighter.hp:
            dealt[blow.target][blow.by] += blow.damage
    for who, by_whom in dealt.items():
        by = by_whom.most_common(1)[0][0]
        if work[who].fighter.unit:
            work.retire(who, Fate.BROKEN, Broke(who, by))
            continue
        work.retire(who, Fate.FALLEN, Fell(who, by))
        if (
            work.melee.part is not Part.OUTSIDE
            and work[by].side != work[who].side
            and work[by].fighter.hp
        ):
            work.asks.append(mercy_decision(by, who))
        if work[who].role == "champion":
            war.reward_champion(work, by)


def show_mercy(work: Working, by: int, who: int, verdict: Verb) -> None:
    """Kill or spare. For the second side, the scene's terms outweigh its own wish."""
    if work[who].fate not in (Fate.FALLEN, Fate.SURRENDERED):
        return
    if work[by].side == 1 and work[who].side == 0:
        verdict = work.melee.terms.verdict or verdict
    fighter, fate, event = judge(work[who].fighter, who, by, verdict)
    work.change(who, fighter=fighter)
    work.retire(who, fate, event)


def leave_to_victors(work: Working, winner: int) -> None:
    """Whoever is still down and unjudged comes before the victors."""
    field = work.field
    if not field.standing[winner]:
        return
    victor = min(field.standing[winner], key=lambda who: field[who].fighter.beast)
    for who, each in enumerate(field.combatants):
        doomed = (
            each.fate is Fate.SURRENDERED and winner and work.melee.terms.quarter == "no_quarter"
        )
        if each.side != winner and (each.fate is Fate.FALLEN or doomed):
            work.asks.append(mercy_decision(victor, who))


def try_nerve(work: Working) -> None:
    """NPCs test at their side's first loss, and again at half strength."""
    field, tests = work.field, list(work.melee.nerve_tests)
    for side in 0, 1:
        ranks = [
            n
            for n, each in enumerate(field.combatants)
            if (each.side, each.role) == (side, "ranks")
        ]
        left = [who for who in ranks if field[who].standing]
        due = 2 if len(left) * 2 <= len(ranks) else 1 if len(left) < len(ranks) else 0
        if due <= tests[side] or not field.standing[1 - side]:
            continue
        tests[side] = due
        for who in left:
            fighter = field[who].fighter
            if not (fighter.hero or field[who].shaken):
                roll = sum(work.dice.several(2, 6, "nerve", who))
                work.events.append(NerveTested(who, roll, fighter.nerve, roll <= fighter.nerve))
                work.change(who, shaken=roll > fighter.nerve)
    work.update(nerve_tests=tuple(tests))
