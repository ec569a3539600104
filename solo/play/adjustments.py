"""Commands that change how the game is run: settings, standing orders, morale, and command."""

from typing import get_args, get_type_hints

from solo.campaign.director import Director
from solo.campaign.saga import Told
from solo.chronicle.journal import Entry
from solo.errors import UsageError
from solo.narration.dice_lines import dice_lines
from solo.narration.english import listed
from solo.packs.library import find_id
from solo.play import manual
from solo.play.game import Bout, StandingOrders
from solo.play.orders import find_fighter
from solo.play.ringside import NEVER_ON_AUTO, Ringside
from solo.play.settings import SETTINGS
from solo.play.story import direct
from solo.play.table import Table
from solo.rules.decisions import Decision
from solo.rules.engine import pending
from solo.rules.fighter import Fighter
from solo.rules.harm import roll_morale
from solo.staging.armies import OFFICERS
from solo.typed import one_of

_ORDERS = {
    "morale": "spend it at the last, to stay standing; on every blow; as you say; or never",
    "withdraw": "ask about a Withdraw when in danger; each time; or never",
    "mercy": "what to do with a felled foe",
}


def _pair(text: str) -> tuple[str, str]:
    name, _, value = text.lower().replace("=", " ").partition(" ")
    return name, value.strip()


def change_setting(table: Table, text: str) -> None:
    name, value = _pair(text)
    game, settings = table.game, table.settings
    if name == "roll" and value:
        game.manual_dice = one_of(value, "roll", ("auto", "manual")) == "manual"
        table.show("info", f"roll is now {value}.")
    elif value:
        kept = settings.change(name, value)
        lasting = "" if kept else ", until you quit: it could not be written down"
        table.show("info", f"{name} is now {value}{lasting}.")
    else:
        rows = [
            [key, settings[key], f"{'|'.join(each.values)}: {each.about}"]
            for key, each in SETTINGS.items()
        ]
        rows.append(
            [
                "roll",
                "manual" if game.manual_dice else "auto",
                "auto|manual: type in real dice, in this game",
            ]
        )
        table.page += manual.columns(rows)
        table.show("info", "Change one like this: set pace fast")


def standing_orders(table: Table, text: str) -> None:
    name, value = _pair(text)
    allowed = {key: get_args(hint) for key, hint in get_type_hints(StandingOrders).items()}
    if value:
        name = one_of(name, "A standing order", tuple(allowed))
        setattr(table.game.orders, name, one_of(value, name, allowed[name]))
        table.show("info", f"{name} is now {value}.")
    else:
        table.page += manual.columns(
            [
                [key, getattr(table.game.orders, key), f"{'|'.join(allowed[key])}: {about}"]
                for key, about in _ORDERS.items()
            ]
        )
        table.show("info", "Change one like this: orders morale ask")


def note(table: Table, text: str) -> None:
    if not text:
        raise UsageError("Write the note after the word: note The gate was unguarded.")
    table.journal.entries.append(Entry("note", text))
    table.show("info", "Noted.")


def morale(table: Table, text: str) -> None:
    """Roll dice now, and bank their points (M2)."""
    words = text.lower().split()
    counts = [word for word in words if word in ("all", "1", "2", "3", "4")]
    name, game = " ".join(word for word in words if word not in counts), table.game
    fighters: list[Fighter] = []
    among: list[int] = []
    if game.bout:
        fighters = list(game.bout.staged.fight.fighters)
        among = [who for who in game.bout.commanded if fighters[who].hp]
    elif game.saga and game.saga.scene:
        fighters, among = [hero.fighter for hero in game.saga.heroes], game.saga.living
    able = [who for who in find_fighter(fighters, among, name) if fighters[who].morale.dice]
    if len(able) != 1:
        names = listed([fighters[who].name for who in able], "or")
        raise UsageError(
            f"Whose? Type 'morale NAME' for {names}."
            if able
            else "Nobody here by that name has a morale die left."
            if name
            else "Nobody here has a morale die left."
        )
    who, dice = able[0], fighters[able[0]].morale.dice

    def roll_out_of_a_fight(director: Director) -> None:
        hero = director.saga.heroes[who]
        hero.fighter, rolled = roll_morale(hero.fighter, 0, table.dice)
        director.page.append(Told("dice", dice_lines([rolled], [hero.fighter.name])[0]))

    for _ in range(dice if "all" in counts else min(dice, int(counts[0]) if counts else 1)):
        if game.bout:
            Ringside(table).roll_morale(who)
        else:
            direct(table, roll_out_of_a_fight)


def auto(table: Table, _: str) -> None:
    bout = table.bout
    asked = pending(bout.staged.fight)
    if isinstance(asked, Decision) and asked.ask in NEVER_ON_AUTO:
        raise UsageError(
            "This one matters, so it is yours to decide. 'orders' can settle it ahead."
        )
    bout.auto, bout.pause = True, ""


def _ours(bout: Bout, text: str) -> list[int]:
    fight = bout.staged.fight
    ours = [who for who in range(len(fight.fighters)) if fight.side(who) == 0]
    found = (
        ours if text.lower() == "all" else find_fighter(fight.fighters, ours, text) if text else []
    )
    if not found:
        names = listed([fight.fighters[who].name for who in ours[:12]], "or")
        raise UsageError(f"Name one of {names}, or say 'all'.")
    return found


def delegate(table: Table, text: str) -> None:
    bout, (name, _, policy) = table.bout, text.partition(" to ")
    chosen, policy = (
        _ours(bout, name),
        find_id(table.library.temperaments, policy or OFFICERS, "policy"),
    )
    fight = bout.staged.fight
    for who in chosen:
        fight = fight.with_fighter(who, fight.fighters[who]._replace(policy=policy))
    bout.staged, bout.pause = bout.staged._replace(fight=fight), ""
    bout.commanded = [who for who in bout.commanded if who not in chosen]
    table.show(
        "info",
        f"Left to the {policy} policy: {listed([fight.fighters[who].name for who in chosen])}.",
    )


def claim(table: Table, text: str) -> None:
    bout = table.bout
    chosen = _ours(bout, text)
    bout.commanded = sorted({*bout.commanded, *chosen})
    table.show(
        "info",
        f"Yours to command: {listed([bout.staged.fight.fighters[who].name for who in chosen])}.",
    )
