"""A fight on its own, outside any campaign, and the offer of another."""

from functools import partial

from solo.play.board import summary
from solo.play.first_blow import begin_bout
from solo.play.prompts import Pick, Prompt
from solo.play.table import Table
from solo.rules.decisions import Outcome
from solo.rules.dice import Stream
from solo.staging.request import SEEDS, stage


def begin(table: Table, rematch: bool = False) -> None:
    """A rematch keeps the fighters' seed, and the dice simply roll on."""
    game = table.game
    assert game.request is not None
    if not rematch:
        later = Stream(game.seed, "another", game.quick_fights).below(SEEDS)
        game.quick_seed = str(later) if game.quick_fights else game.seed
        table.reseed(game.quick_seed, {})
    game.quick_fights += 1
    staged = stage(table.library, game.request, game.quick_seed)
    table.show("info", f"Seed {game.quick_seed}" + ", rematch" * rematch)
    begin_bout(table, staged, game.request.players)


def conclude(table: Table, outcome: Outcome) -> None:
    game = table.game
    assert game.bout is not None
    staged, game.bout = game.bout.staged, None
    if outcome.winner is not None and (closing := (staged.won, staged.lost)[outcome.winner]):
        table.record("prose", closing)
    verdict, *sides = summary(staged.fight, outcome)
    table.show("ending", verdict)
    table.show("deed", *sides, f"Seed {game.quick_seed}")
    game.over = game.auto


def afterwards(table: Table) -> Prompt:
    def finish() -> None:
        table.game.over = True

    picks = [
        Pick("Done", finish, aliases=("no",)),
        Pick("Rematch", partial(begin, table, rematch=True), "the same fighters, with new dice"),
        Pick("Another", partial(begin, table), "a fresh fight"),
    ]
    return Prompt("", picks, aside="'retell' gives this fight as a story.")
