"""A game laid out for play: its state, its streams of chance, its journal, and the page."""

import json
from collections.abc import Iterable

from solo.campaign.director import Director
from solo.chronicle.codec import to_plain
from solo.chronicle.journal import Entry, Journal
from solo.errors import UsageError
from solo.narration.narrator import Narrator
from solo.narration.recollection import Recollection, Setting
from solo.narration.reference import Voice
from solo.narration.story_grammar import StoryGrammar
from solo.packs.library import Library
from solo.play.game import Bout, Game
from solo.play.prompts import Shown
from solo.play.settings import Settings
from solo.rules.dice import Dice, Recorded, Scripted, Stream

_STREAMS = ("dice", "ai", "prose", "whim")


class Table:
    def __init__(self, library: Library, settings: Settings, journal: Journal, game: Game) -> None:
        self.library, self.settings, self.journal = library, settings, journal
        self.page: list[Shown] = []
        self.grammar = StoryGrammar(library.grammar, Stream(game.seed, "prose"), journal.freshness)
        self.estimates: dict[object, str] = {}  # of danger, which are slow to work out
        self.leaving = False
        self.bars = False  # whether charts may be drawn
        self.retellings = 0
        self.lay(game)

    def lay(self, game: Game) -> None:
        self.game = game
        self.reseed(game.quick_seed or game.seed, game.positions)

    def reseed(self, seed: str, positions: dict[str, int]) -> None:
        self.streams = {name: Stream(seed, name, positions.get(name, 0)) for name in _STREAMS}
        self.mind, self.whim = self.streams["ai"], self.streams["whim"]
        self.grammar.stream = self.streams["prose"]
        self.take_dice(None)

    def take_dice(self, faces: list[int] | None) -> None:
        """Roll from the seed, or use these faces from the player's own dice."""
        source: Dice = self.streams["dice"] if faces is None else Scripted(*faces)
        self.dice = Recorded(source, self.mind)
        self.dice.rolls = self.game.rolls

    def gathered(self) -> Game:
        """The game, with the streams' positions written into it."""
        self.game.positions = {name: stream.position for name, stream in self.streams.items()}
        return self.game

    def throwaway(self, name: str) -> Stream:
        """Chance for advice, which must leave the game's own streams where they are."""
        return Stream(f"{self.game.seed} {self.streams['dice'].position}", name)

    def show(self, kind: str, *texts: str) -> None:
        self.page += (Shown(kind, text) for text in texts if text)

    def record(self, kind: str, text: str, data: object = None) -> None:
        """Show something, and write it in the journal."""
        self.journal.entries.append(Entry(kind, text, json.dumps(to_plain(data)) if data else ""))
        if kind != "choice" and not (
            kind == "dice" and self.game.bout and self.settings["dice"] == "off"
        ):
            self.show(kind, text)

    def record_all(self, told: Iterable[tuple[str, str]]) -> None:
        for kind, text in told:
            self.record(kind, text)

    @property
    def bout(self) -> Bout:
        """The fight in hand, for a command that needs one."""
        if not self.game.bout:
            raise UsageError("There is no fight in hand.")
        return self.game.bout

    @property
    def voice(self) -> Voice:
        return Voice(style=self.settings["style"], gore=self.settings["gore"])

    def narrator(self, setting: Setting, recollection: Recollection | None) -> Narrator:
        return Narrator(self.grammar, setting, self.voice, recollection, live=True)

    def director(self) -> Director:
        assert self.game.saga is not None
        return Director(self.library, self.game.saga, self.dice, self.whim, self.grammar)
