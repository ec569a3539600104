"""The title menu, and the questions that come before a game. It then hands over to the session."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

from solo.errors import BarsoomError, UsageError
from solo.play import manual
from solo.play.launch import MAIN_STORY, Launch
from solo.play.prompts import Gauge, Pick, Prompt, Shown, choose, cleaned
from solo.rules.house import CLASSIC, HEROIC, RULE_SETS, House

if TYPE_CHECKING:
    from solo.play.session import Session
    from solo.staging.request import Request

_WORDS = ("help", "rules", "load", "quit")


class Lobby:
    def __init__(self, launch: Launch, house: House | None) -> None:
        self.launch, self.house = launch, house
        self.session: Session | None = None
        self._page: list[Shown] = []
        self._shown: Prompt | None = None
        self._menu: Callable[[], Prompt | None] = self._title_menu

    def start(self) -> list[Shown]:
        if self._menu == self._title_menu and not self.session:
            self._page += [
                Shown("title", "BARSOOM"),
                Shown("text", "Swords and mercy on a dying world."),
            ]
        page, self._page = self._page, []
        return page

    def _title_menu(self) -> Prompt:
        saves = [each for each in self.launch.shelf.listing() if each.playable]
        picks = [
            Pick("Continue", partial(self.resume, each.name), each.summary) for each in saves[:1]
        ]
        picks += [
            Pick("New campaign", partial(self._go, self._campaigns), aliases=("campaign", "play")),
            Pick("Quick duel", partial(self._quick, "duel"), aliases=("duel",)),
            Pick("Skirmish", partial(self._quick, "skirmish"), "five minutes"),
            Pick("Battle", partial(self._quick, "war"), aliases=("war",)),
            Pick("How to play", self._how_to_play),
        ]
        picks += [Pick("Other saves", partial(self._go, self._saves))] * (len(saves) > 1)
        return Prompt("", [*picks, Pick("Quit", partial(self._go, lambda: None))], picks[0])

    def _go(self, menu: Callable[[], Prompt | None]) -> None:
        self._menu = menu

    def _back(self) -> Pick:
        return Pick("Back", partial(self._go, self._title_menu))

    def _saves(self) -> Prompt:
        saves = self.launch.shelf.listing()
        picks = [
            Pick(each.name, partial(self.resume, each.name), each.summary)
            for each in saves
            if each.playable
        ]
        return Prompt("Which save?", [*picks, self._back()])

    def _campaigns(self) -> Prompt:
        campaigns = sorted(
            self.launch.library.campaigns.items(),
            key=lambda each: (each[0] != MAIN_STORY, each[1].freeplay),
        )
        picks = [
            Pick(each.title, partial(self.new_campaign, key), each.about, (key,))
            for key, each in campaigns
        ]
        return Prompt("Which story?", [*picks, self._back()], picks[0])

    def _how_to_play(self) -> None:
        self._page += [Shown("text", text) for text in manual.HOW_TO_PLAY]
        self._page += [*manual.rules("duel"), *manual.rules("")]

    def _ask_rules(self, then: Callable[[House], None]) -> None:
        picks = [
            Pick(
                "Heroic", partial(then, HEROIC), "hold three dice, and read your foe; skill counts"
            ),
            Pick(
                "Classic",
                partial(then, CLASSIC),
                "the rules as written; the dice decide, and it is deadlier",
            ),
        ]
        self._menu = lambda: Prompt("Which rules?", picks, picks[0])

    def new_campaign(self, campaign: str) -> None:
        def begin(house: House) -> None:
            self.begin(house, campaign, None)

        if self.house is None and not self.launch.auto:
            self._ask_rules(begin)
        else:
            begin(CLASSIC if self.house is None else self.house)

    def _quick(self, kind: Literal["duel", "skirmish", "war"]) -> None:
        def begin(house: House) -> None:
            from solo.staging.request import Request

            self.begin(house, None, Request(kind, players=1))

        def remember(house: House) -> None:
            self.launch.settings.change("rules", "heroic" if house == HEROIC else "classic")
            begin(house)

        house = RULE_SETS.get(self.launch.settings["rules"]) if self.house is None else self.house
        if house is None:
            self._ask_rules(remember)
        else:
            begin(house)

    # Most of the game is imported only once it is needed, so that the title menu comes up quickly.
    def begin(self, house: House, campaign: str | None, request: "Request | None") -> None:
        from solo.play.session import Session

        self._hand_over(Session.new(self.launch, house, campaign, request))

    def resume(self, name: str) -> None:
        from solo.play.session import Session

        self._hand_over(Session.saved(self.launch, name))

    def _hand_over(self, session: "Session") -> None:
        self._page += session.start()
        self.session = session

    def prompt(self) -> Prompt | None:
        if self.session:
            return self.session.prompt()
        self._shown = self._shown or self._menu()  # the saves may change while it is on screen
        return self._shown

    def handle(self, line: str) -> list[Shown]:
        if self.session:
            return self.session.handle(line)
        try:
            self._handle(cleaned(line))
        except BarsoomError as error:
            self._page.append(Shown("error", str(error)))
        page, self._page = self._page, []
        return page

    def _handle(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        word, prompt, self._shown = word.lower(), self.prompt(), None
        if word in ("quit", "exit"):
            self._go(lambda: None)
        elif word in ("help", "?"):
            self._how_to_play()
        elif word == "rules":
            self._page += manual.rules(rest.strip())
        elif word == "load" and not rest:
            self._go(self._saves)
        elif word == "load":
            self.resume(rest.strip())
        elif word in ("status", "why", "odds", "hint", "journal", "note", "set", "save", "undo"):
            raise UsageError(f"'{word}' needs a game. Choose one first.")
        elif prompt:
            choose(prompt, line, _WORDS)

    def gauges(self) -> list[Gauge]:
        return self.session.gauges() if self.session else []

    def vocabulary(self) -> list[str]:
        return self.session.vocabulary() if self.session else list(_WORDS)

    def close(self) -> list[Shown]:
        return self.session.close() if self.session else []
