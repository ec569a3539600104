"""Odds and advice, in words."""

from solo.campaign.bots import led_by
from solo.narration.english import counted, listed
from solo.odds.result import Odds
from solo.packs.library import Library
from solo.play.board import title
from solo.play.table import Table
from solo.rules.duel.exchange import worst_turn
from solo.rules.duel.state import Duel
from solo.rules.engine import Fight

_BAR = 24
_USUAL_HP, _FEWEST_FIGHTS = 40, 15
_FIGHTS_FOR_DANGER = {"duel": 50, "skirmish": 25, "war": 15}
_DANGER = ((0.85, "slight"), (0.65, "real"), (0.4, "serious"), (0.2, "grave"), (0, "desperate"))


def well_played(fight: Fight) -> Fight:
    """The player's side in good hands. A classic duel leaves too little choice for it to matter."""
    return led_by(
        fight, "steady" if isinstance(fight, Duel) and not fight.house.phrases else "tactician"
    )


def affordable(fight: Fight, fights: int) -> int:
    """Fewer fights behind an estimate when each is very long, so that the wait stays short."""
    sides = [
        sum(one.hp for n, one in enumerate(fight.fighters) if fight.side(n) == side)
        for side in (0, 1)
    ]
    return max(_FEWEST_FIGHTS, min(fights, fights * _USUAL_HP // max(1, min(sides))))


def odds_lines(odds: Odds, fight: Fight, by_name: bool = True) -> list[str]:
    duel = isinstance(fight, Duel)
    a, b = "The first side", "the second"
    if duel and by_name:
        a, b = title(fight.fighters[0]), listed([foe.name for foe in fight.fighters[1:]], "or")
    sample = f"{counted(odds.fights, 'fight')}, within ±{odds.margin:.1%} (95% interval)"
    basis = "Exact." if odds.exact else f"An estimate from {sample}."
    return [
        f"{a} wins {odds.a:.1%} · {b} wins {odds.b:.1%} · draw {odds.draw:.1%}",
        f"Expected length: {odds.mean_turns:.1f} {'turns' if duel else 'rounds'}. {basis}",
    ]


def worst_line(duel: Duel, who: int) -> str:
    fighter, worst = duel.fighters[who], worst_turn(duel, who)
    result = "which could be the last" if worst >= fighter.hp else f"leaving {fighter.hp - worst}"
    return f"The worst that the next turn can do to {fighter.name} is {worst}, {result}."


def chart(duel: Duel, curve: list[Odds], bars: bool) -> list[str]:
    lines = [f"{title(duel.fighters[0])} wins, by unrolled morale dice:"]
    for dice, odds in enumerate(curve):
        filled = round(odds.a * _BAR)
        bar = f"{'█' * filled}{'░' * (_BAR - filled)} " if bars else ""
        lines.append(
            f"  {counted(dice, 'die'):<6} {bar}{odds.a:.0%}"
            + " (now)" * (dice == duel.fighters[0].morale.dice)
        )
    return lines


def danger(table: Table, fight: Fight) -> str:
    """A rough word on a fight that is about to start."""
    if table.settings["danger"] == "off" or table.game.auto:
        return ""
    if fight not in table.estimates:
        share = _share_won(table.library, well_played(fight), table.game.seed)
        word = next(word for least, word in _DANGER if share >= least)
        table.estimates[fight] = (
            f"{word} danger (wins about {min(9, max(1, round(share * 10)))} in 10)"
        )
    return table.estimates[fight]


def _share_won(library: Library, fight: Fight, seed: str) -> float:
    from solo.odds.simulate import simulate

    return simulate(
        lambda _: fight,
        library.policies,
        f"danger {seed}",
        affordable(fight, _FIGHTS_FOR_DANGER[fight.kind]),
        workers=1,
    ).a
