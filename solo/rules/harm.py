"""A blow meets morale, then hit points; and the fallen meet mercy. The same in every fight."""

from solo.rules.decisions import Ask, Decision, Option, Verb
from solo.rules.dice import Dice
from solo.rules.events import Blow, Event, MoraleRolled, Slain, Spared, Wounded
from solo.rules.fighter import Fate, Fighter

ROLL_MORALE = Option(Verb.ROLL)


def can_resist(fighter: Fighter, damage: int) -> bool:
    return damage > 0 and fighter.hp > 0 and fighter.morale.available


def morale_decision(fighter: Fighter, blow: Blow) -> Decision:
    """Spend any banked points, from none to the whole blow, or first roll another die (M3)."""
    most = min(fighter.morale.points, blow.damage)
    options = tuple(Option(Verb.SPEND, amount=points) for points in range(most + 1))
    rolling = (ROLL_MORALE,) if fighter.morale.dice else ()
    return Decision(blow.target, Ask.MORALE, options + rolling, blow.by)


def roll_morale(fighter: Fighter, who: int, dice: Dice) -> tuple[Fighter, MoraleRolled]:
    after = fighter.morale.rolled(dice, who)
    return fighter._replace(morale=after), MoraleRolled(who, fighter.morale, after)


def suffer(fighter: Fighter, blow: Blow, points: int) -> tuple[Fighter, Wounded]:
    hp = max(0, fighter.hp - blow.damage + points)
    hurt = fighter._replace(hp=hp, morale=fighter.morale.spent(points))
    return hurt, Wounded(blow, points, fighter.hp, hp)


def dismay(target: Fighter, by: int, dice: Dice) -> tuple[int, ...]:
    """The extra die, if any, that a landed blow deals to the demoralized (M6)."""
    return (dice.roll(6, "demoralized", by),) if target.morale.demoralized else ()


def judge(fighter: Fighter, who: int, by: int, verdict: Verb) -> tuple[Fighter, Fate, Event]:
    if verdict is Verb.KILL:
        return fighter._replace(hp=0), Fate.SLAIN, Slain(who, by)
    return fighter._replace(hp=max(1, fighter.hp)), Fate.SPARED, Spared(who, by)
