"""The closing page: what the company did, and who was slain or spared."""

from collections import Counter

from solo.campaign.saga import Hero, Saga
from solo.narration.english import counted, listed


def closing_page(saga: Saga) -> list[str]:
    tally = (
        f"{counted(saga.chapter, 'chapter')}; {saga.won} of {counted(saga.fights, 'fight')} won; "
        f"honour {saga.honour}."
    )
    return [tally, *map(record, saga.heroes), *saga.deeds, *roll_of_foes(saga)]


def record(hero: Hero) -> str:
    look = hero.fighter.look
    parts = [counted(hero.victories, "victory")]
    parts += [f"the metal of {listed(hero.metal)}"] * bool(hero.metal)
    parts += [f"scarred on the {listed(list(look.scars))}"] * bool(look.scars)
    return f"{look.name}{'' if hero.alive else ', who died'}: {'; '.join(parts)}."


def roll_of_foes(saga: Saga) -> list[str]:
    lines = []
    for fate in "slain", "spared":
        names = Counter(each.name for each in saga.roll if each.fate == fate)
        told = [name if times == 1 else f"{name} (×{times})" for name, times in names.items()]
        lines.append(f"{fate.capitalize()}: {listed(told) or 'nobody'}.")
    return lines
