"""Making heroes, and what rest, salves and fortune do to them (M7, H4)."""

from collections.abc import Iterator

from solo.campaign.saga import Character, Hero, Saga
from solo.narration.english import counted, listed
from solo.rules.dice import Dice
from solo.rules.fighter import HEROIC_HD, Fighter, roll_hit_points, roll_stats
from solo.rules.morale import HERO_DICE, Morale
from solo.staging.casting import as_hero
from solo.typed import MAX_NAME

_GROWTH_LIMIT = 36


def roll_hero(base: Fighter, saga: Saga, dice: Dice, behind_the_screen: Dice) -> Hero:
    hd, hp = roll_hit_points(dice, HEROIC_HD if saga.house.heroes else None)
    stats = roll_stats(behind_the_screen)
    look = base.look._replace(epithets=())
    return Hero(
        as_hero(base)._replace(
            look=look, hd=hd, hp=hp, max_hp=hp, stats=stats, morale=Morale(HERO_DICE)
        )
    )


def condition(fighter: Fighter) -> str:
    """Wounds and morale, in words."""
    morale = fighter.morale
    parts = [f"{fighter.hp}/{fighter.max_hp} hit points"]
    parts += [counted(morale.dice, "morale die") if morale.dice else "no morale dice"] * bool(
        morale.dice or fighter.hero
    )
    parts += [f"{morale.points} banked"] * bool(morale.points) + [
        "demoralized"
    ] * morale.demoralized
    return ", ".join(parts)


def kit(fighter: Fighter) -> str:
    arms = [weapon.name for weapon in (fighter.weapon, fighter.offhand) if weapon]
    return listed(arms + ["shield"] * fighter.shield) or "bare hands"


def rest(saga: Saga) -> Iterator[str]:
    """A new chapter: all is restored, and under the heroic rules a proven hero grows."""
    for hero in (saga.heroes[index] for index in saga.living):
        most = hero.fighter.max_hp
        if saga.house.heroes and hero.proven and most < _GROWTH_LIMIT:
            most += 1
            yield f"{hero.fighter.name} has learned from victory, and now has {most} hit points."
        hero.fighter = hero.fighter._replace(hp=most, max_hp=most, morale=Morale(HERO_DICE))
        hero.proven = False
    heal(saga, "full")


def heal(saga: Saga, how: str) -> bool:
    """`half` mends half of the whole, and so leaves nobody below half. True if anyone gained."""
    gained = False
    members: list[Hero | Character] = [*(saga.heroes[n] for n in saga.living), *saga.cast.values()]
    for member in members:
        fighter = member.fighter
        member.fighter = fighter.healed(
            fighter.max_hp if how == "full" else (fighter.max_hp + 1) // 2
        )
        gained |= member.fighter.hp > fighter.hp and isinstance(member, Hero)
    return gained


def change_morale(saga: Saga, dice: int) -> Iterator[str]:
    """A gain is every hero's. A price is paid by whoever has most."""
    heroes = [saga.heroes[index] for index in saga.living]
    if dice > 0:
        for hero in heroes:
            morale = hero.fighter.morale
            hero.fighter = hero.fighter._replace(
                morale=Morale(min(HERO_DICE, morale.dice + dice), morale.points)
            )
        yield (
            f"The company takes heart: each hero regains {counted(dice, 'morale die')}, up to four."
        )
    for _ in range(-dice if heroes else 0):
        payer = max(heroes, key=lambda hero: hero.fighter.morale.dice)
        morale = payer.fighter.morale
        if morale.dice:
            payer.fighter = payer.fighter._replace(morale=morale._replace(dice=morale.dice - 1))
            yield f"{payer.fighter.name} spends a morale die ({morale.dice - 1} left)."


def take_metal(hero: Hero, of: Fighter) -> str:
    """The first metal that a hero takes brings a name with it."""
    old = hero.fighter.name
    new = f"{old} {of.name.split()[-1]}"
    renamed = not hero.metal and of.look.proper and len(new) <= MAX_NAME
    hero.metal.append(of.name)
    if renamed:
        hero.fighter = hero.fighter._replace(look=hero.fighter.look._replace(name=new))
    return f"{old} takes the metal of {of.name}" + (f", and the name {new}." if renamed else ".")
