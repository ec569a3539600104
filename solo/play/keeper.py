"""Keeps a game in its save: after every decision, under a new name, and back a step."""

import json
from pathlib import Path

from solo.chronicle.codec import to_plain
from solo.chronicle.savefile import Head, SaveConflict, SaveFile
from solo.chronicle.shelf import Shelf
from solo.errors import SaveError, UsageError
from solo.narration.english import listed
from solo.play.opening import game_in
from solo.play.table import Table
from solo.rules.engine import forget_picks


class Keeper:
    def __init__(self, table: Table, file: SaveFile) -> None:
        self.table, self.file = table, file
        self.failing = False

    def commit(self, decision: bool) -> None:
        state = json.dumps(to_plain(self.table.gathered()), separators=(",", ":"))
        self.table.journal.take(state, decision)
        try:
            self._write()
        except SaveError as error:
            if not self.failing:
                self.table.show(
                    "notice",
                    f"{error} You can play on, and each decision will try again. "
                    "'save NAME in FOLDER' saves elsewhere.",
                )
            self.failing = True
            return
        self.table.show("notice", "Saving works again." * self.failing)
        self.failing = False

    def _write(self) -> None:
        try:
            self.file.write(self.table.journal, self._head())
        except SaveConflict as conflict:
            self.file = Shelf(self.file.path.parent).unused(self.file.path.stem)
            self.file.write(self.table.journal, self._head())
            self.table.show(
                "notice", f"{conflict} This game goes on in the save '{self.file.path.stem}'."
            )

    def _head(self) -> Head:
        game, saga = self.table.game, self.table.game.saga
        if saga is None:
            kind = game.request.kind if game.request else "fight"
            return Head(f"a {kind}, seed {game.quick_seed}", not game.bout)
        heroes = listed([saga.heroes[index].fighter.name for index in saga.living])
        where = f"ended: {saga.ending}" if game.over else f"chapter {max(1, saga.chapter)}"
        return Head(f"{saga.title}, {where}{heroes and f' ({heroes})'}", game.over)

    def save_as(self, text: str) -> None:
        if not text:
            self.commit(decision=False)
            self.table.show("notice", "" if self.failing else f"Saved as '{self.file.path.stem}'.")
            return
        name, elsewhere, folder = text.partition(" in ")
        shelf = Shelf(Path(folder.strip()) if elsewhere else self.file.path.parent)
        if shelf.path(name) == self.file.path:
            self.save_as("")
            return
        if shelf.has(name):
            raise UsageError(f"There is already a save called '{name}'. Choose another name.")
        old, new, game = self.file, SaveFile(shelf.path(name)), self.table.game
        new.write(self.table.journal, self._head())
        if game.ironman or not (game.named or game.saga):  # a copy would be an undo, or mere litter
            old.discard()
        self.file, self.failing, game.named = new, False, True
        self.save_as("")

    def undo(self) -> None:
        table, now = self.table, self.table.gathered()
        if now.ironman:
            raise UsageError("This is an ironman game: there is no undo.")
        if len(table.journal.snapshots) < 2:
            raise UsageError("There is no earlier decision to go back to.")
        game = game_in(table.journal.snapshots[-2], self.file)
        table.journal.rewind()
        game.orders, game.manual_dice, game.named = now.orders, now.manual_dice, now.named
        game.positions["ai"] = now.positions["ai"] + 1
        if game.bout:
            game.bout.staged = game.bout.staged._replace(fight=forget_picks(game.bout.staged.fight))
            game.bout.board_seen = []
        table.lay(game)
        table.show("info", "The last decision is undone.")

    def close(self) -> None:
        """A finished quick fight leaves no save behind, unless the player named one."""
        game, name = self.table.game, self.file.path.stem
        if not (game.saga or game.bout or game.named):
            self.file.discard()
        elif self.failing:
            self.commit(decision=False)
            self.table.show("notice", "The latest decisions could not be saved." * self.failing)
        elif game.over:
            self.table.show(
                "notice",
                f"Saved as '{name}'. To read it as a book: barsoom export \"{name}\" -o story.html",
            )
        else:
            self.table.show(
                "notice",
                f"Saved as '{name}'. To go on, choose Continue, or: barsoom play --save \"{name}\"",
            )
