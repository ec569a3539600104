"""What an export holds, whatever its format."""

from typing import Any, Literal, NamedTuple

from solo.narration.recollection import Setting
from solo.rules.duel.events import TurnBegan
from solo.rules.events import Event, Fled, Surrendered, Wounded
from solo.rules.melee.events import RoundBegan, Subdued

BlockKind = Literal["prose", "dice", "note", "item"]


class Block(NamedTuple):
    kind: BlockKind
    text: str


class Swing(NamedTuple):
    """How much strength each side had left, from 1 to 0, turn by turn."""

    labels: tuple[str, str]
    points: tuple[tuple[float, float], ...]


class Chapter(NamedTuple):
    title: str
    blocks: list[Block | Swing]
    record: dict[str, Any]  # its line in JSON Lines
    caption: str = ""


def swing_of(setting: Setting, events: list[Event]) -> Swing:
    counted = [n for n, role in enumerate(setting.roles) if role == "ranks"]
    sides = [[n for n in counted if setting.sides[n] == side] for side in (0, 1)]
    hp = [fighter.hp for fighter in setting.fighters]
    whole = [sum(setting.fighters[n].max_hp for n in side) or 1 for side in sides]
    points = []
    for event in [*events, TurnBegan(0)]:
        if isinstance(event, Wounded):
            hp[event.blow.target] = event.after
        elif setting.kind != "duel" and isinstance(event, Fled | Surrendered | Subdued):
            hp[event.who] = 0  # whole, but no use to their side
        elif isinstance(event, TurnBegan | RoundBegan):
            a, b = (
                sum(hp[n] for n in side) / all_of for side, all_of in zip(sides, whole, strict=True)
            )
            points.append((a, b))
    return Swing((side_name(setting, 0), side_name(setting, 1)), tuple(points))


def side_name(setting: Setting, side: int) -> str:
    names = [
        one.name for one, on in zip(setting.fighters, setting.sides, strict=True) if on == side
    ]
    if setting.kind == "war" and setting.roles[setting.sides.index(side)] == "warlord":
        return f"{names[0]}'s army"
    return " and ".join(names) if len(names) <= 2 else f"{names[0]} and company"
