"""One game in play: a typed line in, the game run on to its next decision, and saved."""

from functools import partial

from solo.chronicle.savefile import SaveFile
from solo.errors import BarsoomError, UsageError
from solo.play import flow, quick, real_dice, recap
from solo.play.board import fight_gauges, gauge
from solo.play.commands import COMMANDS, command_in
from solo.play.game import Rolling
from solo.play.keeper import Keeper
from solo.play.launch import Launch
from solo.play.manual import topics
from solo.play.opening import new_game, saved_game
from solo.play.prompts import Gauge, Prompt, Shown, choose, cleaned
from solo.play.settings import SETTINGS
from solo.play.status import rules_name
from solo.play.table import Table
from solo.rules.house import House
from solo.staging.request import Request


class Session:
    def __init__(self, launch: Launch, table: Table, file: SaveFile) -> None:
        self.launch, self.table, self.keeper = launch, table, Keeper(table, file)

    @classmethod
    def new(
        cls, launch: Launch, house: House, campaign: str | None, request: Request | None
    ) -> "Session":
        return cls(launch, *new_game(launch, house, campaign, request))

    @classmethod
    def saved(cls, launch: Launch, name: str) -> "Session":
        return cls(launch, *saved_game(launch, name))

    def start(self) -> list[Shown]:
        table, saga = self.table, self.table.game.saga
        if table.journal.snapshots:
            if recap.take_up(table) or table.game.auto:
                self._run_on()
                self.keeper.commit(decision=False)
            return self._turn_page()
        if saga:
            table.show("title", saga.title)
            table.show(
                "info",
                f"Seed {table.game.seed}, {rules_name(table.game)}. Type 'help' at any prompt.",
            )
        else:
            quick.begin(table)
        self._run_on()
        self.keeper.commit(decision=True)
        return self._turn_page()

    def prompt(self) -> Prompt | None:
        game = self.table.game
        if game.over or self.table.leaving:
            return None
        return (
            real_dice.prompt_for(game.rolling) if game.rolling else flow.current_prompt(self.table)
        )

    def handle(self, line: str) -> list[Shown]:
        try:
            self._handle(cleaned(line))
        except UsageError as error:
            self.table.take_dice(None)
            self.table.show("error", str(error))
        return self._turn_page()

    def _turn_page(self) -> list[Shown]:
        page, self.table.page = self.table.page, []
        return page

    def _handle(self, line: str) -> None:
        table, rolling = self.table, self.table.game.rolling
        name, rest = command_in(line, self.prompt())
        if name and (command := COMMANDS[name]).effect != "decision":
            if command.run:
                command.run(table, rest)
            else:
                self._about_saves(name, rest)
            if command.effect == "kept":
                self.keeper.commit(decision=False)
            return
        if rolling and name == "auto":
            table.game.manual_dice = False
        elif rolling:
            real_dice.add_face(table, rolling, line)
        if self._attempt(rolling or Rolling(line)):
            self._run_on()
        self.keeper.commit(decision=not rolling)

    def _decide(self, line: str) -> bool:
        name, rest = command_in(line, self.prompt())
        if name and (run := COMMANDS[name].run):
            run(self.table, rest)
        else:
            choose(flow.current_prompt(self.table), line, list(COMMANDS))
        return True

    def _attempt(self, rolling: Rolling) -> bool:
        """Play a line, or else one routine step. True if the game can go on without the player."""
        table = self.table
        step = (
            partial(flow.tick, table)
            if rolling.line is None
            else partial(self._decide, rolling.line)
        )
        if not (table.game.manual_dice or table.game.rolling):
            return step()
        more = real_dice.attempt(table, rolling, step)
        while (waiting := table.game.rolling) and not table.game.manual_dice:
            real_dice.add_face(table, waiting, "")
            more = real_dice.attempt(table, waiting, step)
        return more

    def _run_on(self) -> None:
        while not self.table.game.rolling and self._attempt(Rolling(None)):
            pass

    def _about_saves(self, name: str, rest: str) -> None:
        table = self.table
        try:
            if name == "quit":
                table.leaving = True
            elif name == "save":
                self.keeper.save_as(rest)
            elif name == "undo" and (rolling := table.game.rolling) and rolling.faces:
                rolling.faces.pop()
                self._attempt(rolling)
                self.keeper.commit(decision=False)
            elif name == "undo":
                self.keeper.undo()
                self._run_on()
                self.keeper.commit(decision=False)
            elif rest:
                self._load(rest)
            else:
                saves = self.launch.shelf.listing()
                table.show(
                    "info", *(f"{each.name}: {each.summary}" for each in saves), "Type 'load NAME'."
                )
        except BarsoomError as error:
            raise UsageError(str(error)) from error

    def _load(self, name: str) -> None:
        if self.keeper.failing:
            raise UsageError("This game is not saved. First: save NAME in FOLDER")
        self.table, file = saved_game(self.launch, name)
        self.keeper = Keeper(self.table, file)
        self.table.page = self.start()

    def gauges(self) -> list[Gauge]:
        game = self.table.game
        if game.bout:
            return fight_gauges(game.bout.staged.fight)
        saga = game.saga
        return (
            [gauge(saga.heroes[n].fighter, ours=True) for n in saga.living]
            if saga and saga.scene
            else []
        )

    def vocabulary(self) -> list[str]:
        settings = [
            f"set {name} {value}" for name, each in SETTINGS.items() for value in each.values
        ]
        return [*COMMANDS, *(f"rules {topic}" for topic in topics()), *settings]

    def close(self) -> list[Shown]:
        if self.table.journal.snapshots:
            self.keeper.close()
        return self._turn_page()
