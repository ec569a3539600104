"""What a war adds to the Blood Game: units, warlords and losses (part W, H10)."""

from solo.rules.decisions import DECLINE, Ask, Decision, Option, Verb
from solo.rules.dice import Dice
from solo.rules.melee.events import Favoured, LossesCounted, TacticTried
from solo.rules.melee.field import MAX_COMBATANTS, Field
from solo.rules.melee.working import Working

MAX_ARMY = 1_000_000
UNIT_HD = {10: 1, 100: 2, 500: 4, 5_000: 8, 10_000: 16}
UNITS_A_SIDE = range(3, 9)
MAX_UNITS = MAX_COMBATANTS // 2
# Each tactic, and the one that it beats.
BEATS = {"assault": "flank", "flank": "stand", "stand": "assault"}
TACTICS = tuple(Option(Verb.TACTIC, detail=tactic) for tactic in BEATS)


def to_tens(men: int) -> int:
    return (men + 5) // 10 * 10


def split_armies(first: int, second: int) -> tuple[int, int, int]:
    """One unit size for both armies, and how many units each has, aiming at 3 to 8 (W1)."""

    def units(men: int, size: int) -> int:
        return max(1, (to_tens(men) + size // 2) // size)

    def misfit(size: int) -> float:
        counts = units(first, size), units(second, size)
        return sum(max(UNITS_A_SIDE[0] / n, n / UNITS_A_SIDE[-1], 1) for n in counts)

    # A handful must not pass for a great unit, unless the field cannot otherwise hold their foes.
    fitting = [size for size in UNIT_HD if units(max(first, second), size) <= MAX_UNITS]
    fair = [size for size in fitting if size <= 2 * to_tens(min(first, second))]
    size = min(fair, key=misfit) if fair else min(fitting, default=max(UNIT_HD))
    return size, units(first, size), units(second, size)


def roll_unit_hit_points(men: int, dice: Dice) -> int:
    return sum(dice.several(UNIT_HD[men], 6, "hit points", None))


def reform(men: int) -> tuple[int, ...]:
    """Survivors in new units, the largest that they can fill."""
    sizes: list[int] = []
    men = to_tens(men)
    for size in sorted(UNIT_HD, reverse=True):
        sizes += [size] * (men // size)
        men %= size
    return tuple(sizes)


def army_size(field: Field, side: int) -> int:
    ranks = (each for each in field.combatants if (each.side, each.role) == (side, "ranks"))
    return sum(each.fighter.unit.men for each in ranks if each.fighter.unit)


def try_tactics(work: Working) -> None:
    """Each warlord rolls under the better of Intelligence and Wisdom (W5)."""
    for side, orders in enumerate(work.melee.orders):
        rival = next((order.option.detail for order in work.melee.orders[1 - side]), None)
        for who, option, _ in orders:
            edge = 0
            if rival and work.melee.house.generalship:
                edge = (BEATS[option.detail] == rival) - (BEATS[rival] == option.detail)
            stats = work[who].fighter.stats
            needed, d20 = max(stats.intelligence, stats.wisdom), work.dice.roll(20, "tactic", who)
            dice_won = max(0, (d20 <= needed) + edge)
            work.events.append(TacticTried(who, option.detail, d20, needed, edge, dice_won > 0))
            for _ in range(dice_won):
                _offer_die(work, who)


def reward_champion(work: Working, champion: int) -> None:
    if work.melee.house.generalship and work[champion].fighter.hp:
        _offer_die(work, champion)


def _offer_die(work: Working, who: int) -> None:
    # A unit at 0 hit points may not yet have been counted among the broken.
    friends = work.field.standing[work[who].side]
    units = [n for n in friends if work[n].role == "ranks" and work[n].fighter.hp]
    if units:
        work.asks.append(Decision(who, Ask.FAVOUR, tuple(Option(Verb.FAVOUR, n) for n in units)))


def favour(work: Working, by: int, unit: int) -> None:
    work.change(unit, favours=(*work[unit].favours, work.melee.round + 1))
    work.events.append(Favoured(unit, by))


def offer_pursuit(work: Working, winner: int) -> None:
    victors = work.field.standing[winner]
    leader = min(victors, key=lambda who: work[who].role != "warlord")
    work.asks.append(Decision(leader, Ask.PURSUE, (Option(Verb.PURSUE), DECLINE)))


def count_losses(work: Working, winner: int, pursued: bool) -> None:
    """Each pip of the d10s is a tenth of the beaten army (W7)."""
    men = army_size(work.field, 1 - winner)
    d10s = work.dice.several(1 + pursued, 10, "losses", None)
    lost = men * min(10, sum(d10s)) // 10
    cost = 0
    if pursued and work.melee.house.generalship:
        cost = army_size(work.field, winner) * work.dice.roll(3, "pursuit", None) // 10
    work.events.append(
        LossesCounted(1 - winner, d10s, men, lost, reform(men - lost), pursued, cost)
    )
