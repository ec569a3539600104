"""A duel's events gathered into exchanges, and the symbol that tells each."""

from dataclasses import dataclass, field
from itertools import groupby

from solo.rules.duel.events import ArmDisabled, Exchanged, Shamed, Staggered, Stroke, TurnBegan
from solo.rules.events import Ended, Event, Fell, Fled, Slain, Spared, Surrendered, Wounded
from solo.rules.moves import LEAVING

Exit = Fell | Spared | Slain | Fled | Surrendered
FATES = {Fell: "fallen", Spared: "spared", Slain: "slain", Fled: "fled", Surrendered: "surrendered"}
# In each symbol, the move that comes earlier here is a's.
_ORDER = (
    "special",
    "flurry",
    "thrust",
    "slash",
    "withdraw",
    "feint",
    "parry",
    "defend",
    "stay",
    "open",
    "gather",
)
_ENDINGS = (Fell, Fled, Surrendered, Shamed, Spared, Slain, Ended)


def move_of(stroke: Stroke) -> str:
    return "withdraw" if stroke.move in LEAVING else stroke.move.value


@dataclass(eq=False)
class Exchange:
    """One pairing's turn. `a` is the stroke that leads the sentence."""

    a: Stroke
    b: Stroke
    turn: int
    events: list[Event]
    wounds: list[Wounded] = field(default_factory=list)
    cripplings: list[ArmDisabled | Staggered] = field(default_factory=list)
    endings: list[Event] = field(default_factory=list)

    @property
    def quiet(self) -> bool:
        """Bloodless, and with nothing in it that the next turn depends on."""
        eventful = {*self.moves} & {"withdraw", "gather", "special"}
        return not (self.wounds or self.endings or eventful or self.a.result == "unbalanced")

    @property
    def moves(self) -> tuple[str, str]:
        return move_of(self.a), move_of(self.b)

    def fells(self, who: int) -> bool:
        return any(w.blow.target == who and w.before and not w.after for w in self.wounds)

    def involves(self, one: int, other: int) -> bool:
        return {self.a.who, self.b.who} == {one, other}

    def symbol(self, with_beast: bool) -> str:
        first, second = self.moves
        if first == "special":
            return "special_lands" if self.a.blow else "special_foiled"
        if first == "withdraw":
            return "both_break_off" if second == "withdraw" else "break_off"
        if not with_beast:
            return f"{first}_{'deflected' if self.a.result == 'deflected' else second}"
        if self.a.blow:
            return "wild_trade" if self.b.blow else "wild_lands"
        return {"nothing": "wild_lull", "unbalanced": "wild_feint"}.get(
            self.a.result, "wild_stopped"
        )


def gather_exchanges(events: list[Event], turn: int = 0) -> tuple[list[Exchange], list[Event]]:
    """The exchanges, and the events that came before none: those after the last, or all."""
    exchanges: list[Exchange] = []
    loose: list[Event] = []
    this_turn: list[Exchange] = []
    for event in events:
        if isinstance(event, TurnBegan):
            turn, this_turn = event.turn, []
        if isinstance(event, Exchanged):
            a, b = sorted(
                (event.first, event.second), key=lambda stroke: _ORDER.index(move_of(stroke))
            )
            for earlier in this_turn:  # against two, a turn's dice all go with its last exchange
                loose, earlier.events = earlier.events, []
            this_turn.append(Exchange(a, b, turn, [*loose, event]))
            exchanges.append(this_turn[-1])
            loose = []
        elif not this_turn:
            loose.append(event)
        else:
            _attach(event, this_turn)
    turns = groupby(exchanges, key=lambda exchange: exchange.turn)
    return [each for _, turn in turns for each in _in_telling_order(list(turn))], loose


def _in_telling_order(turn: list[Exchange]) -> list[Exchange]:
    """Against two, the exchange that puts somebody out is told last, and the rest with it."""
    first, last = turn[0], turn[-1]
    foe = first.a.who or first.b.who
    foe_is_out = any(
        isinstance(e, Fell | Fled | Surrendered) and e.who == foe for e in last.endings
    )
    if first is last or not (first.fells(0) or (foe_is_out and not last.fells(0))):
        return turn
    first.endings, last.endings = last.endings, []
    first.events, last.events = last.events, []
    return [last, first]


def _attach(event: Event, this_turn: list[Exchange]) -> None:
    owner = this_turn[-1]
    if isinstance(event, Wounded):
        owner = next(each for each in this_turn if each.involves(event.blow.by, event.blow.target))
        owner.wounds.append(event)
    elif isinstance(event, ArmDisabled | Staggered):
        owner = next(each for each in this_turn if each.involves(event.who, event.by))
        owner.cripplings.append(event)
    elif isinstance(event, _ENDINGS):
        owner.endings.append(event)
    this_turn[-1].events.append(event)
