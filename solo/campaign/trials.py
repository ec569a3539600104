"""Feats and mishaps: the uses of morale outside a fight (M3, M4)."""

from solo.campaign.saga import Told
from solo.campaign.stagehand import Stagehand
from solo.narration.english import counted
from solo.rules.harm import roll_morale
from solo.rules.morale import feat_shortfall


def attempt_feat(hand: Stagehand, what: str, odds: int) -> None:
    saga, roll = hand.saga, hand.dice.roll(6, "feat")
    name, short = hand.hero(saga.fighter).name, feat_shortfall(roll, odds)
    verdict = f"{short} short" if short else "success"
    hand.page.append(
        Told("dice", f"{name} tries to {what}: d6 → {roll}, needs {odds} or under → {verdict}")
    )
    saga.phase, saga.owed = "feat", [(saga.fighter, short)]


def suffer_mishap(hand: Stagehand, what: str, dice: int, victims: list[int]) -> None:
    hand.saga.phase, hand.saga.owed = "mishap", []
    for index in victims:
        damage = sum(hand.dice.several(dice, 6, "mishap", None))
        hand.page.append(
            Told("dice", f"{hand.hero(index).name}, from {what}: {dice}d6 → {damage} damage")
        )
        hand.saga.owed.append((index, damage))


def can_pay(hand: Stagehand) -> bool:
    """Whether morale could make any difference to what is owed."""
    index, owed = hand.saga.owed[0]
    morale = hand.hero(index).morale
    enough = morale.points + 6 * morale.dice >= owed or hand.saga.phase == "mishap"
    return owed > 0 and morale.available and enough


def pay(hand: Stagehand, answer: str) -> int | None:
    """What is left unpaid, or None if a die was rolled and the question stands."""
    index, owed = hand.saga.owed[0]
    hero = hand.saga.heroes[index]
    fighter = hero.fighter
    if answer == "roll":
        hero.fighter, rolled = roll_morale(fighter, index, hand.dice)
        face = rolled.after.points - rolled.before.points
        hand.page.append(Told("dice", f"{fighter.name} rolls a morale die: {face}"))
        return None
    points = min(owed, fighter.morale.points) if answer == "spend" else 0
    hero.fighter = fighter._replace(morale=fighter.morale.spent(points))
    if points:
        hand.page.append(Told("dice", f"{fighter.name} spends {counted(points, 'morale point')}"))
    if hand.saga.phase == "mishap":  # only a fight without quarter can kill
        hero.fighter = hero.fighter._replace(hp=max(1, fighter.hp - owed + points))
        hand.page.append(Told("dice", f"{fighter.name} {fighter.hp}→{hero.fighter.hp}"))
    hand.saga.owed.pop(0)
    return owed - points
