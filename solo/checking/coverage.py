"""Which lines of a grammar are never used, and which are used most."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle, islice
from pathlib import Path

from solo.ai.table import fight_out
from solo.checking.grammar import reached_from
from solo.narration.duel_story import retell_duel
from solo.narration.duel_teller import DuelTeller
from solo.narration.grammar import Grammar
from solo.narration.melee_story import retell_melee
from solo.narration.narrator import Narrator
from solo.narration.reference import Voice
from solo.narration.situations import SITUATIONS, TABLES
from solo.narration.story_grammar import StoryGrammar
from solo.narration.syntax import Parts
from solo.packs.grammars import Line, Rules
from solo.packs.library import Library
from solo.rules.dice import Stream
from solo.rules.duel.events import TellShown
from solo.rules.fighter import Look
from solo.rules.house import CLASSIC, HEROIC
from solo.staging.request import Request, stage

_MOST_USED = 15


class _Counting(Grammar):
    uses: Counter[Line]

    def select_rule(self, key: str, node: object = None, errors: object = None) -> Parts:
        parts = super().select_rule(key)
        index = next(n for n, each in enumerate(self._pools[key]) if each is parts)
        self.uses[self.rules[key][index]] += 1
        return parts


def grammar_coverage(rules: Rules, count: int, seed: int | str) -> list[str]:
    grammar = _Counting(rules, Stream(seed, "prose"))
    grammar.uses = Counter()
    for _ in range(count if rules else 0):
        grammar.expand_symbol("origin" if "origin" in rules else next(iter(rules)))
    return _report(
        (line for lines in rules.values() for line in lines), grammar.uses, f"{count:,} expansions"
    )


def library_coverage(library: Library, within: Path, count: int, seed: int | str) -> list[str]:
    """Tell fights of every kind, in every voice, and count the lines that come from `within`."""
    chance = Stream(seed, "coverage")
    grammar, uses = StoryGrammar(library.grammar, chance), Counter[Line]()
    scenarios = [Request(each.kind, scenario=key) for key, each in library.scenarios.items()]
    for kind in islice(
        cycle(("duel", "duel", "mixed", "mixed", "skirmish", "scenario", "war")), count
    ):
        request = (
            chance.choice(scenarios)
            if kind == "scenario" and scenarios
            else Request("war" if kind == "war" else "skirmish" if kind == "skirmish" else "duel")
        )
        if kind == "mixed":
            request = request._replace(
                fighters=tuple(
                    chance.choice(list(library.fighters))
                    for _ in range(chance.choice((2, 2, 2, 3)))
                )
            )
        grammar.trace = []
        _tell(library, grammar, request._replace(house=chance.choice((CLASSIC, HEROIC))), chance)
        uses.update(line for _, line, _ in grammar.trace)
    narration = reached_from(library.grammar, SITUATIONS.keys() - TABLES.keys())
    lines = [line for symbol in sorted(narration) for line in narration[symbol]]
    return _report(
        (line for line in lines if Path(line.file).is_relative_to(within)),
        uses,
        f"{count:,} fights",
    )


def _tell(library: Library, grammar: StoryGrammar, request: Request, chance: Stream) -> None:
    staged = stage(library, request, chance.below(10**9))
    events = fight_out(staged.fight, library.policies, chance, chance).events
    watched = chance.chance(0.1)
    voice = Voice(
        style="spare" if chance.chance(0.2) else "pulp",
        gore=chance.choice(("low", "high")),
        pov=len(staged.setting.sides) * watched,
    )
    narrator = Narrator(
        grammar,
        staged.setting,
        voice,
        witness=Look("Witness") if watched else None,
        live=chance.chance(0.3),
    )
    length = chance.choice(("scene", "full"))
    if request.kind != "duel":
        retell_melee(narrator, events, length)
        return
    for shown in (event for event in events if isinstance(event, TellShown)):
        DuelTeller(narrator).tell(shown)
    list(retell_duel(narrator, events, length))


def _report(lines: Iterable[Line], uses: Counter[Line], basis: str) -> list[str]:
    def cite(line: Line) -> str:
        return f"{line.file}:{line.line}: {' '.join(line.text.split())[:60]}"

    ranked = sorted(lines, key=lambda line: -uses[line])
    unused = [line for line in ranked if not uses[line]]
    return [
        f"Never used in {basis} ({len(unused):,} of {len(ranked):,} lines):",
        *(f"  {cite(line)}" for line in unused),
        "Used most:",
        *(f"  {uses[line]:,} × {cite(line)}" for line in ranked[:_MOST_USED] if uses[line]),
    ]
