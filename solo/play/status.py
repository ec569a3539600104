"""The `status` command: the game, the company, and the fight in hand."""

from collections.abc import Iterator

from solo.campaign.battles import HERO
from solo.campaign.company import condition, kit
from solo.campaign.deeds import record
from solo.campaign.saga import Saga
from solo.narration.english import capitalized, listed
from solo.packs.library import Library
from solo.play.board import board, oddity, terms_line
from solo.play.game import Game
from solo.play.table import Table
from solo.rules.duel.state import Duel
from solo.rules.house import RULE_SETS


def rules_name(game: Game) -> str:
    house = game.bout.staged.fight.house if game.bout else game.house
    for name, rule_set in RULE_SETS.items():
        if rule_set == house:
            return f"{name} rules"
    return f"house rules ({listed([name for name, on in house._asdict().items() if on])})"


def status(table: Table, _: str = "") -> None:
    game, bout = table.game, table.game.bout
    seed = game.quick_seed or game.seed
    table.show("info", f"Seed {seed}, {rules_name(game)}{', ironman' * game.ironman}.")
    if game.saga:
        table.show("info", *_company(game.saga, fighting=bout is not None))
    if bout:
        fight = bout.staged.fight
        table.show("change", *terms_line(bout.staged))
        if isinstance(fight, Duel):
            table.show("info", *_foes(table.library, fight))
        else:
            table.show("board", *board(fight, bout))


def _company(saga: Saga, fighting: bool) -> Iterator[str]:
    if saga.chapter:
        yield f"Chapter {saga.chapter}: {saga.chapter_title or 'untitled'}. Honour {saga.honour}."
    for index, hero in enumerate(saga.heroes):
        engaged = fighting and f"{HERO}{index}" in saga.parts
        state = "In this fight" if engaged else condition(hero.fighter)
        yield record(hero) + f" {state}; {kit(hero.fighter)}." * hero.alive
    if friends := [each.fighter.name for each in saga.cast.values() if each.joined]:
        yield f"With the company: {listed(friends)}."


def _foes(library: Library, duel: Duel) -> Iterator[str]:
    for who, foe in enumerate(duel.fighters[1:], 1):
        temperament = library.temperaments.get(foe.look.manner)
        if temperament and not (foe.hero or foe.beast):
            yield f"{capitalized(foe.look.manner)}: {temperament.about}"
        yield oddity(library, duel, who)
