"""Starting a game, and taking one up again."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from solo.campaign.saga import Saga
from solo.chronicle.codec import from_plain
from solo.chronicle.journal import Journal, Snapshot
from solo.chronicle.savefile import SaveFile, damaged
from solo.chronicle.shelf import Shelf
from solo.errors import SaveError
from solo.packs.library import Library
from solo.play.game import Game
from solo.play.settings import Settings
from solo.play.table import Table
from solo.rules.house import House
from solo.staging.request import Request


def open_library(packs: Sequence[Path]) -> Library:
    if packs:
        from solo.checking.packs import checked_library

        return checked_library(packs)
    from solo.packs.cache import built_in_library

    return built_in_library()


def game_in(snapshot: Snapshot, file: SaveFile) -> Game:
    try:
        game: Game = from_plain(Game, json.loads(snapshot.state))
    except (ValueError, RecursionError) as error:
        raise damaged(file.path) from error
    return game


@dataclass
class Launch:
    """What the command line said, for whichever game is then chosen."""

    shelf: Shelf
    settings: Settings
    seed: str | None = None
    packs: Sequence[Path] = ()
    switches: dict[str, bool] = field(default_factory=dict)
    save: str | None = None
    ironman: bool = False
    manual_dice: bool = False
    auto: bool = False
    bars: bool = False

    @cached_property
    def library(self) -> Library:
        return open_library(self.packs)

    def new_game(
        self, house: House, campaign: str | None, request: Request | None
    ) -> tuple[Table, SaveFile]:
        house = house.switched(self.switches)
        game = Game(
            self.seed or str(secrets.randbelow(1_000_000)),
            house,
            self.library.packs,
            ironman=self.ironman,
            manual_dice=self.manual_dice,
            auto=self.auto,
            named=bool(self.save),
            saga=Saga(campaign, house, self.library.campaigns[campaign].title)
            if campaign
            else None,
            request=request and request._replace(house=house),
        )
        stem = campaign or (request.kind if request else "game")
        file = SaveFile(self.shelf.path(self.save)) if self.save else self.shelf.unused(stem)
        return self._table(self.library, Journal(), game), file

    def saved_game(self, name: str) -> tuple[Table, SaveFile]:
        file = self.shelf.existing(name)
        journal = file.read()
        game = game_in(journal.snapshots[-1], file)
        library = self._library_for(game, name)
        if game.saga and game.saga.campaign not in library.campaigns:
            raise SaveError(
                f"The save '{name}' is of the campaign '{game.saga.campaign}', which no pack has now."
            )
        game.packs, game.auto = library.packs, self.auto
        game.ironman, game.manual_dice = (
            game.ironman or self.ironman,
            game.manual_dice or self.manual_dice,
        )
        return self._table(library, journal, game), file

    def _library_for(self, game: Game, name: str) -> Library:
        """A save's packs are looked for where they were, unless they have been named anew."""
        wanting = {
            pack: Path(path) for pack, path in game.packs.items() if pack not in self.library.packs
        }
        for pack, path in wanting.items():
            if not path.exists():
                raise SaveError(
                    f"The save '{name}' needs the pack '{pack}', which is missing from {path}. Say where it is with --pack PATH."
                )
        return open_library([*wanting.values(), *self.packs]) if wanting else self.library

    def _table(self, library: Library, journal: Journal, game: Game) -> Table:
        table = Table(library, self.settings, journal, game)
        table.bars = self.bars
        return table
