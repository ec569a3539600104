"""Plays a game without a terminal, as a player would: by reading and typing."""

from solo.chronicle.shelf import Shelf
from solo.play.launch import Launch
from solo.play.lobby import Lobby
from solo.play.settings import Settings
from solo.rules.house import CLASSIC
from solo.staging.request import Request


class Player:
    def __init__(self, folder, seed="1", **options):
        settings = Settings(folder)
        settings.override("danger", "off")
        self.lobby = Lobby(Launch(Shelf(folder), settings, seed, **options), None)
        self.page = []

    def campaign(self, name, house=CLASSIC):
        self.lobby.begin(house, name, None)
        return self._started()

    def duel(self, *fighters, house=CLASSIC, **more):
        self.lobby.begin(house, None, Request("duel", fighters, **{"players": 1} | more))
        return self._started()

    def melee(self, ours=(), theirs=(), house=CLASSIC, kind="skirmish", **more):
        sides = (tuple(ours), tuple(theirs)) if ours else ()
        self.lobby.begin(house, None, Request(kind, sides=sides, players=1, **more))
        return self._started()

    def resume(self, name):
        self.lobby.resume(name)
        return self._started()

    def _started(self):
        self.page = self.lobby.start()
        return self

    def type(self, *lines):
        """What the last line brought to the screen."""
        for line in lines:
            self.page = self.lobby.handle(str(line))
        return self.text

    def play_on(self, most=2000):
        """Take the first option until the game ends. Returns the number of decisions."""
        for decisions in range(most):
            if self.prompt is None:
                return decisions
            self.type("1")
            assert not self.errors
        return most

    @property
    def text(self):
        return "\n".join(item.text for item in self.page)

    @property
    def errors(self):
        return [item.text for item in self.page if item.kind == "error"]

    @property
    def prompt(self):
        return self.lobby.prompt()

    @property
    def labels(self):
        return [pick.label for pick in self.prompt.picks]

    @property
    def table(self):
        return self.lobby.session.table

    @property
    def game(self):
        return self.table.gathered()

    @property
    def fight(self):
        return self.game.bout.staged.fight

    @property
    def chronicle(self):
        return list(self.table.journal.entries)

    def written(self, kind):
        return [entry.text for entry in self.chronicle if entry.kind == kind]
