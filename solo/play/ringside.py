"""Runs a fight on to the player's next real decision, narrating as it goes."""

from solo.ai.table import ask_policy
from solo.narration.dice_lines import dice_lines, short_dice_lines
from solo.narration.duel_beats import gather_exchanges
from solo.narration.duel_teller import DuelTeller
from solo.narration.english import capitalized
from solo.narration.melee_teller import MeleeTeller
from solo.play import standing
from solo.play.board import board, numbered_foes
from solo.play.table import Table
from solo.rules.decisions import Ask, Decision, Option
from solo.rules.dice import Roll
from solo.rules.duel.events import TellShown, TurnBegan
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight, pending, step
from solo.rules.events import Event, Fell
from solo.rules.harm import roll_morale
from solo.rules.melee.events import PartEnded, RoundBegan
from solo.rules.melee.state import Melee, Stage
from solo.staging.armies import OFFICERS

NEVER_ON_AUTO = (Ask.MERCY, Ask.MORALE, Ask.WITHDRAW)


class Ringside:
    def __init__(self, table: Table) -> None:
        self.table, self.bout = table, table.bout
        self.names = [fighter.name for fighter in self.bout.staged.setting.fighters]
        self.untold = self.bout.untold

    @property
    def fight(self) -> Fight:
        return self.bout.staged.fight

    def _keep(self, fight: Fight, events: list[Event]) -> None:
        self.untold.extend(events)
        self.bout.staged = self.bout.staged._replace(fight=fight)

    def act(self, choice: Option) -> None:
        asked, bout = pending(self.fight), self.bout
        assert isinstance(asked, Decision)
        if asked.ask is Ask.PROCEED:
            self.table.dice.rolls.clear()
            bout.plan, bout.repeating = {}, False
        elif asked.ask is Ask.ORDER and asked.who in bout.commanded and asked.who is not None:
            bout.last_orders[asked.who] = choice
        bout.pause, bout.narrowed = "", None
        fight, events = step(self.fight, choice, self.table.dice, asked)
        self._keep(fight, events)
        if any(isinstance(event, Fell) and event.who in bout.commanded for event in events):
            bout.auto = False
        if (
            events
            and self.table.dice.rolls
            and (lines := dice_lines(self._this_turn(), self.names))
        ):
            self.table.game.why = [*roll_lines(self.table.dice.rolls, self.names), *lines]

    def _this_turn(self) -> list[Event]:
        starts = [n for n, e in enumerate(self.untold) if isinstance(e, TurnBegan | RoundBegan)]
        return self.untold[starts[-1] if starts else 0 :]

    def roll_morale(self, who: int) -> None:
        fighter, rolled = roll_morale(self.fight.fighters[who], who, self.table.dice)
        self._keep(self.fight.with_fighter(who, fighter), [rolled])
        self.table.show("change", *dice_lines([rolled], self.names))

    def tick(self, asked: Decision) -> bool:
        """Take one routine step. False if the player is needed instead."""
        if asked.ask is Ask.PROCEED:
            self.narrate(at_rest=not self._runs_on())
        choice = self._routine(asked)
        if choice is None:
            self._present(asked)
        else:
            if asked.ask is Ask.PLAY and asked.who in self.bout.commanded and not self.bout.auto:
                self._mention_last_die(asked, choice)
            self.act(choice)
        return choice is not None

    def _runs_on(self) -> bool:
        """Whether turns pass with no word to the player, so that bloodless ones can be merged."""
        plays_dice = self.fight.house.phrases and self.bout.commanded and not self.bout.auto
        return isinstance(self.fight, Duel) and not (plays_dice or self.table.game.manual_dice)

    def _mention_last_die(self, asked: Decision, choice: Option) -> None:
        if choice == asked.options[0] and self.table.settings["dice"] == "on":
            name, move = self.names[asked.who or 0], choice.detail.capitalize()
            self.table.show("dice", f"{name} has only {move} in hand, and plays it")

    def _routine(self, asked: Decision) -> Option | None:
        table, bout = self.table, self.bout
        if asked.who is None:
            bout.pause = bout.pause or standing.reason_to_pause(
                bout, table.settings["step"] == "on"
            )
            return None if bout.pause else asked.options[0]
        if asked.who in bout.commanded and not (bout.auto and asked.ask not in NEVER_ON_AUTO):
            return standing.settled(self.fight, asked, bout, table.game.orders)
        # On auto, a side with an aim needs somebody who will pursue it.
        stand_in = OFFICERS if asked.who in bout.commanded and isinstance(self.fight, Melee) else ""
        return ask_policy(self.fight, asked, table.library.policies, table.mind, stand_in)

    def narrate(self, at_rest: bool = True) -> None:
        """Tell what is untold. Short of a rest, bloodless turns are left to be told as one."""
        events = self.untold
        if not events or not (at_rest or _draws_blood(self._this_turn())):
            return
        narrator = self.table.narrator(self.bout.staged.setting, self.bout.recollection)
        teller = DuelTeller(narrator) if isinstance(self.fight, Duel) else MeleeTeller(narrator)
        for passage in teller.live(list(events)):
            self.table.record("fighting", passage.text, passage.events)
            self.table.record_all(
                ("dice", line) for line in short_dice_lines(passage.events, self.names)
            )
        events.clear()

    def _present(self, asked: Decision) -> None:
        """Bring the page up to the decision in hand."""
        self.bout.auto = False
        tells = [
            e
            for e in self.untold
            if isinstance(e, TellShown) and (e.who, e.to) == (asked.about, asked.who)
        ]
        held = self._held_back(asked)
        del self.untold[len(self.untold) - len(held) :]
        self.narrate()
        self._keep(self.fight, [event for event in held if event not in tells[-1:]])
        if tells and asked.ask is Ask.PLAY and self._foe_had_a_choice(asked):
            narrator = self.table.narrator(self.bout.staged.setting, self.bout.recollection)
            self.table.record("tell", DuelTeller(narrator).tell(tells[-1]).text)
        if isinstance(self.fight, Melee) and (asked.ask is Ask.ORDER or self.bout.pause):
            self._refresh_board(self.fight)

    def _foe_had_a_choice(self, asked: Decision) -> bool:
        assert isinstance(self.fight, Duel)
        return len(set(self.fight.facing(asked.who, asked.about)[1].hand)) > 1

    def _held_back(self, asked: Decision) -> list[Event]:
        """The events of an exchange that is not yet resolved, which are told when it is."""
        if isinstance(self.fight, Duel):
            return [] if asked.ask in (Ask.PROCEED, Ask.MERCY) else self._this_turn()
        if self.fight.stage is not Stage.BLOWS:
            return []
        ends = [n for n, event in enumerate(self.untold) if isinstance(event, PartEnded)]
        return self.untold[ends[-1] + 1 if ends else 0 :]

    def _refresh_board(self, melee: Melee) -> None:
        """Once a round, and again if the foes' numbers have changed."""
        seen = [max(1, melee.round), *numbered_foes(melee, 0)]
        if seen != self.bout.board_seen:
            self.table.show("board", *board(melee, self.bout))
        self.bout.board_seen = seen


def _draws_blood(turn: list[Event]) -> bool:
    return not all(exchange.quiet for exchange in gather_exchanges(turn)[0])


def roll_lines(rolls: list[Roll], names: list[str]) -> list[str]:
    lines: list[str] = []
    last = None
    for sides, label, who, face in rolls:
        if (sides, label, who) == last:
            lines[-1] += f", {face}"
        else:
            whose = f"{capitalized(names[who])}, " if who is not None and who < len(names) else ""
            lines.append(f"{whose}d{sides} for {label}: {face}")
        last = sides, label, who
    return lines
