"""Reads orders such as `attack 2`, `shoot padwar`, `sel leave` and `all attack zad`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solo.errors import UsageError, suggest
from solo.narration.english import listed
from solo.play.board import numbered_foes
from solo.play.prompts import best_matches
from solo.rules.decisions import Option, Verb
from solo.rules.fighter import Fighter
from solo.rules.melee.state import Melee
from solo.staging.armies import UNIT_SPELL

_SPOKEN = (
    "attack shoot charge grapple shove hold release subdue escape free reload recover enter "
    "close join leave flee yield work wait challenge engage guard spare kill"
)
VERBS = {word: Verb(word) for word in _SPOKEN.split()} | {"use": Verb.POWER}
_SYNONYMS = {
    "suppress": "grapple",
    "fire": "shoot",
    "hit": "attack",
    "strike": "attack",
    "cast": "use",
    "surrender": "yield",
    "run": "flee",
    "push": "shove",
}
_WAYS_TO_ATTACK = (Verb.ATTACK, Verb.SHOOT, Verb.CHARGE, Verb.CHALLENGE)
_FILLER = re.compile(r"^(?:(?:at|on|with|the)\s+)+")


class Spoken(NamedTuple):
    who: tuple[int, ...]
    option: Option  # its target is None if none was named
    second_target: int | None = None


def same_intent(wish: Option, option: Option) -> bool:
    return (
        wish.verb is option.verb
        and wish.detail == option.detail
        and wish.target in (None, option.target)
    )


def best_attack(foe: int, options: Sequence[Option]) -> Option | None:
    """The plainest way to hurt this foe, by whatever means the fighter has."""
    ways = (
        o
        for o in options
        if o.target == foe and (o.verb in _WAYS_TO_ATTACK or o.detail == UNIT_SPELL.id)
    )
    return next(ways, None)


def carry_over(wish: Option, options: Sequence[Option]) -> Option | None:
    """The legal option that does what was wished, if there is exactly one."""
    if wish.verb is Verb.ATTACK and wish.target is not None:
        return best_attack(wish.target, options)
    found = [option for option in options if same_intent(wish, option)]
    return found[0] if len(found) == 1 else None


def repeated(last: Option | None, options: Sequence[Option]) -> Option | None:
    """Last round's order, if it is still legal. A charge goes on as the attack that it began."""
    again = last._replace(verb=Verb.ATTACK) if last and last.verb is Verb.CHARGE else last
    return next((option for option in (last, again) if option in options), None)


def _names(fighter: Fighter) -> list[str]:
    return [
        fighter.name,
        *(_FILLER.sub("", name.lower()) for name in (fighter.name, *fighter.look.epithets)),
        fighter.id.replace("_", " "),
    ]


def find_fighter(fighters: Sequence[Fighter], among: Sequence[int], text: str) -> list[int]:
    candidates = [(who, _names(fighters[who])) for who in among]
    return best_matches(text, candidates) or best_matches(_FILLER.sub("", text.lower()), candidates)


def _verb(word: str) -> Verb | None:
    found = best_matches(
        word, [(VERBS[_SYNONYMS.get(name, name)], [name]) for name in (*VERBS, *_SYNONYMS)]
    )
    return found[0] if len(set(found)) == 1 else None


def read_order(melee: Melee, actor: int, commanded: Sequence[int], line: str) -> Spoken | None:
    """None if the line is no order at all."""
    words = re.sub(r"[:,] ", " ", line, count=1).split() or [line]
    who: tuple[int, ...] = (actor,)
    if words[0].lower() == "all" and len(words) > 1:
        words, who = words[1:], tuple(n for n in commanded if melee.field[n].standing)
    elif words[0].lower() not in (*VERBS, *_SYNONYMS):
        at = next(
            (n for n, word in enumerate(words) if n and word.lower() in (*VERBS, *_SYNONYMS)), 0
        )
        if at and len(named := find_fighter(melee.fighters, commanded, " ".join(words[:at]))) == 1:
            words, who = words[at:], (named[0],)
    verb, rest = _verb(words[0]), " ".join(words[1:])
    if verb is None:
        return None
    tool = ""
    if verb is Verb.POWER:
        verb, tool, rest = _tool(melee, who[0], rest)
    first, second = rest, ""
    if verb is Verb.ATTACK and not find_fighter(melee.fighters, range(len(melee.fighters)), rest):
        first, _, second = rest.partition(" and ")
    side = melee.side(actor)
    targets = [_target(melee, side, verb, text) if text else None for text in (first, second)]
    if verb in (
        Verb.ENTER,
        Verb.LEAVE,
        Verb.FLEE,
        Verb.WAIT,
        Verb.WORK,
        Verb.RELOAD,
        Verb.RECOVER,
        Verb.ESCAPE,
        Verb.YIELD,
    ):
        targets = [None, None]
    return Spoken(who, Option(verb, targets[0], tool), targets[1])


def _tool(melee: Melee, who: int, text: str) -> tuple[Verb, str, str]:
    tools = [
        ((Verb.POWER, each.id), [each.name, each.id]) for each in melee.field[who].fighter.powers
    ]
    tools += [((Verb.HAZARD, each.id), [each.name, each.id]) for each in melee.hazards]
    if not tools:
        raise UsageError(
            "There is no power or hazard here to use. For a task, the order is 'work'."
        )
    words = text.split()[:12]
    for length in range(len(words), -1, -1):
        if len(found := best_matches(" ".join(words[:length]), tools)) == 1:
            return *found[0], " ".join(words[length:])
    raise UsageError(f"Use what? There is {listed([names[0] for _, names in tools], 'or')}.")


def _target(melee: Melee, side: int, verb: Verb, text: str) -> int | None:
    foes, fighters = numbered_foes(melee, side), melee.fighters
    bare = _FILLER.sub("", text.lower())
    if bare in ("melee", "outside", "weapon", "hold"):
        return None
    if re.fullmatch(r"[0-9]{1,6}", bare):
        if not 1 <= int(bare) <= len(foes):
            raise UsageError(f"The board numbers its foes from 1 to {len(foes)}.")
        return foes[int(bare) - 1]
    likely = (
        melee.field.fallen[1 - side]
        if verb in (Verb.SPARE, Verb.KILL)
        else melee.field.standing[side]
        if verb in (Verb.FREE, Verb.GUARD)
        else foes
    )
    found = find_fighter(fighters, likely, text) or find_fighter(
        fighters, range(len(fighters)), text
    )
    if len({fighters[who].name for who in found}) > 1:
        names = listed([fighters[who].name for who in found[:6]], "or")
        raise UsageError(f"That could be {names}. Use the number on the board.")
    if not found:
        words = [
            word
            for who in likely
            for name in _names(fighters[who])
            for word in name.lower().split()
        ]
        raise UsageError(
            f"Nobody here is called '{text[:40]}'. {suggest(text, set(words) - {'the'})}"
        )
    wanted = "warlord" if verb in (Verb.ENGAGE, Verb.GUARD) else "champion"
    return max(found, key=lambda who: melee.field[who].role == wanted)
