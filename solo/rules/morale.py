"""Morale dice, the points that they bank, and feats (part M)."""

from typing import NamedTuple

from solo.rules.dice import Dice

HERO_DICE = 4


class Morale(NamedTuple):
    dice: int = 0
    points: int = 0
    demoralized: bool = False

    @property
    def available(self) -> bool:
        return self.dice > 0 or self.points > 0

    def rolled(self, dice: Dice, who: int | None) -> "Morale":
        """Turn one die into banked points (M2)."""
        return Morale(self.dice - 1, self.points + dice.roll(6, "morale", who), self.demoralized)

    def spent(self, points: int) -> "Morale":
        return Morale(self.dice, self.points - points, self.demoralized)

    def shamed(self, dice: Dice, who: int | None) -> "Morale":
        """Pay for flight or surrender from a duel (M5)."""
        if self.dice:
            return self._replace(dice=self.dice - 1)
        if self.points:
            return self.spent(min(self.points, dice.roll(6, "shame", who)))
        return self._replace(demoralized=True)


def feat_shortfall(roll: int, odds: int) -> int:
    """The points that would turn this d6 into a success (M4); 0 if it is one already."""
    return max(0, roll - odds)
