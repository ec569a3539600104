"""The two sides of a skirmish or a war as they now stand, and whose eyes each is seen through."""

from solo.narration.narrator import Narrator
from solo.narration.roll_call import band, roll_call
from solo.packs.conditions import Fact

_THRONG = 6


class Sides:
    def __init__(self, narrator: Narrator) -> None:
        self._past, self._setting = narrator.past, narrator.setting
        self._looks = [fighter.look for fighter in self._setting.fighters]
        self.pov = narrator.viewer
        self.ours = self._setting.sides[self.pov]
        self.theirs = 1 - self.ours
        self.at_war = self._setting.kind == "war"

    @property
    def viewer(self) -> int:
        return self.leader(self.ours)

    @property
    def dead(self) -> list[int]:
        """Those of our side who have been slain."""
        return self.ours_who_are("slain")

    def ours_who_are(self, *fates: str) -> list[int]:
        sides = enumerate(zip(self._setting.sides, self._past.fighters, strict=True))
        return [who for who, (side, memory) in sides if side == self.ours and memory.fate in fates]

    def standing(self, side: int) -> list[int]:
        sides = zip(self._setting.sides, self._past.fighters, strict=True)
        return [who for who, (on, memory) in enumerate(sides) if on == side and not memory.fate]

    def units(self, side: int) -> list[int]:
        return [
            who
            for who in self.standing(side)
            if self.at_war and self._setting.roles[who] == "ranks"
        ]

    def strength(self, side: int) -> int:
        """In companies, or in a skirmish in fighters."""
        return len(self.units(side) if self.at_war else self.standing(side))

    def leader(self, side: int) -> int:
        """The viewer's side is seen through the viewer's eyes, or once they fall, a comrade's."""
        standing, roles = self.standing(side), self._setting.roles
        if side == self.ours and (self.pov in standing or not standing):
            return self.pov
        return min(
            standing,
            key=lambda who: (roles[who] != "warlord", not self._looks[who].proper),
            default=self._setting.sides.index(side),
        )

    def figurehead(self, side: int) -> int:
        """Whose side it is, for good or ill: a warlord's, even one who has left the field."""
        leaders = zip(self._setting.sides, self._setting.roles, strict=True)
        warlords = (who for who, each in enumerate(leaders) if each == (side, "warlord"))
        return next(warlords, self.leader(side))

    def overview(self, side: int | None = None) -> dict[str, Fact]:
        side = self.ours if side is None else side
        ours, theirs = self.strength(side), self.strength(1 - side)
        return {
            "mass": self.at_war,
            "numbers": "better" if ours > theirs else "worse" if ours < theirs else "even",
            "alone": ours == 1,
            "press": ours + theirs > 2,
            "throng": ours + theirs >= _THRONG,
        }

    def named(self, who: list[int]) -> dict[str, Fact]:
        return self._listed(who, roll_call(self._looks, who, introduced=True))

    def _listed(self, who: list[int], names: str) -> dict[str, Fact]:
        return {"#names": names, "several": len(who) > 1 or self._looks[who[0]].plural}

    def muster(self, a: int, b: int) -> dict[str, Fact]:
        """Who is with each of two leaders, for a reader who has met none of them."""
        enemy = self.standing(self._setting.sides[b])
        detail = self._listed(enemy, band(self._looks, enemy))
        for role, leader in ("a", a), ("b", b):
            others = [who for who in self.standing(self._setting.sides[leader]) if who != leader]
            champions = [who for who in others if self.at_war and not self._looks[who].plural]
            company = [who for who in others if who not in champions]
            if self.at_war and role == "b":
                company.reverse()  # two armies often have the same companies in the same order
            for word, group in ("company", company), ("champion", champions):
                if group:
                    detail[f"#{role}.{word}"] = roll_call(self._looks, group, introduced=False)
            detail[role + ".company"] = bool(company) and ("many" if company[1:] else "one")
            detail[role + ".champion"] = bool(champions)
        return detail
