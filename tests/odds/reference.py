"""Steady against steady under the classic rules, as worked out without this engine."""

from solo.rules.morale import Morale
from tests.builders import duel, fighter, hero

_PLAIN = fighter(hp=16)
# The duel; then the chances that A wins, B wins and neither does, and the mean turns.
REFERENCE = {
    "1 hp": (duel(fighter(hp=1), fighter(hp=1)), (0.317073, 0.317073, 0.365854, 1.634146)),
    "16 hp": (duel(_PLAIN, _PLAIN), (0.461674, 0.461674, 0.076652, 10.647581)),
    "20 to 12": (duel(fighter(hp=20), fighter(hp=12)), (0.794372, 0.155727, 0.049900, 9.629184)),
    "morale": (duel(hero(hp=16), _PLAIN), (0.886265, 0.086832, 0.026903, 12.957336)),
    "demoralized": (
        duel(fighter(hp=16, morale=Morale(demoralized=True)), _PLAIN),
        (0.098707, 0.853377, 0.047916, 6.593735),
    ),
}
