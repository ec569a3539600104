"""Starting a game, and taking one up again."""

import json
from pathlib import Path

from solo.campaign.saga import Saga
from solo.chronicle.codec import from_plain
from solo.chronicle.journal import Journal, Snapshot
from solo.chronicle.savefile import SaveFile, damaged
from solo.errors import SaveError
from solo.packs.library import Library
from solo.play.game import Game
from solo.play.launch import Launch, open_library
from solo.play.table import Table
from solo.rules.house import House
from solo.staging.request import Request, fresh_seed


def game_in(snapshot: Snapshot, file: SaveFile) -> Game:
    try:
        game: Game = from_plain(Game, json.loads(snapshot.state))
    except (ValueError, RecursionError) as error:
        raise damaged(file.path) from error
    return game


def new_game(
    launch: Launch, house: House, campaign: str | None, request: Request | None
) -> tuple[Table, SaveFile]:
    house = house.switched(launch.library.campaigns[campaign].house if campaign else {})
    house = house.switched(launch.switches)
    game = Game(
        launch.seed or str(fresh_seed()),
        house,
        launch.library.packs,
        ironman=launch.ironman,
        manual_dice=launch.manual_dice,
        auto=launch.auto,
        named=bool(launch.save),
        saga=Saga(campaign, house, launch.library.campaigns[campaign].title) if campaign else None,
        request=request and request._replace(house=house),
    )
    stem = campaign or (request.kind if request else "game")
    file = SaveFile(launch.shelf.path(launch.save)) if launch.save else launch.shelf.unused(stem)
    return _table(launch, launch.library, Journal(), game), file


def saved_game(launch: Launch, name: str) -> tuple[Table, SaveFile]:
    file = launch.shelf.existing(name)
    journal = file.read()
    game = game_in(journal.snapshots[-1], file)
    library = _library_for(launch, game, name)
    if game.saga and game.saga.campaign not in library.campaigns:
        raise SaveError(
            f"The save '{name}' is of the campaign '{game.saga.campaign}', which no pack has now."
        )
    game.packs, game.auto = library.packs, launch.auto
    game.ironman, game.manual_dice = (
        game.ironman or launch.ironman,
        game.manual_dice or launch.manual_dice,
    )
    return _table(launch, library, journal, game), file


def _library_for(launch: Launch, game: Game, name: str) -> Library:
    """A save's packs are looked for where they were, unless they have been named anew."""
    wanting = {
        pack: Path(path) for pack, path in game.packs.items() if pack not in launch.library.packs
    }
    for pack, path in wanting.items():
        if not path.exists():
            raise SaveError(
                f"The save '{name}' needs the pack '{pack}', which is missing from {path}. "
                "Say where it is with --pack PATH."
            )
    return open_library([*wanting.values(), *launch.packs]) if wanting else launch.library


def _table(launch: Launch, library: Library, journal: Journal, game: Game) -> Table:
    table = Table(library, launch.settings, journal, game)
    table.bars = launch.bars
    return table
