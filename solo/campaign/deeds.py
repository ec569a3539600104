"""The closing page: what the company did, and who was slain or spared."""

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
        roll = [each for each in saga.roll if each.fate == fate]
        told = list(dict.fromkeys(each.name for each in roll if each.named))
        if nameless := sum(not each.named for each in roll):
            told.append(
                f"{nameless} whose {'names were' if nameless > 1 else 'name was'} never learned"
            )
        lines.append(f"{fate.capitalize()}: {listed(told) or 'nobody'}.")
    return lines
