"""Checks rules: syntax, symbols, modifiers, facts, endless recursion, and gaps in the prose."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from itertools import product

from solo.errors import suggest
from solo.narration.english import IRREGULAR_PAST, PARTICIPLES, REMOTE
from solo.narration.facts import FACTS, ROLE_WORDS, ROLES, TOLD, WORDS
from solo.narration.markers import FORMS
from solo.narration.modifiers import ARGUMENTS, MODIFIERS
from solo.narration.pools import full_condition
from solo.narration.situations import SITUATIONS
from solo.narration.syntax import Action, Tag, compile_rule, walk
from solo.packs.conditions import Condition, Fact, holds
from solo.packs.grammars import APART, Line, Rules, rules_apart
from solo.packs.problems import Problem

Fault = tuple[str, str]  # a cause and a mend
_PAST_FORMS = (set(IRREGULAR_PAST.values()) - set(IRREGULAR_PAST) - {"wound", "bore", "ground"}) | {
    "was",
    "were",
    "is",
    "are",
    "has",
}
_SUBJECT_AS_OBJECT = re.compile(
    r"\b(?:against|at|between|by|from|into|of|on|onto|to|toward|upon|with)\s+"
    r"#(a|b|c|witness)(?:\.name|\.he)?#(?!\s+#\1\.v\()"
)
# What holds in a plain moment, unless the situation varies it.
_PLAIN: dict[str, Fact] = {"style": "pulp", "gore": "low", "a.part": True, "b.part": True}


def tags_of(text: str) -> list[Tag | Action]:
    try:
        return list(walk(compile_rule(text)))
    except ValueError:
        return []


def pushed_symbols(texts: Iterable[str]) -> set[str]:
    actions = (part for text in texts if "[" in text for part in tags_of(text))
    return {action.symbol for action in actions if isinstance(action, Action) and action.symbol}


def text_faults(text: str, symbols: Collection[str], roles: Collection[str]) -> Iterator[Fault]:
    try:
        parts = list(walk(compile_rule(text)))
    except ValueError as error:
        yield (
            f"This rule cannot be read: {error}.",
            "Pair each # and [, or write \\# for a plain one.",
        )
        return
    for found in _SUBJECT_AS_OBJECT.finditer(text):
        if (role := found[1]) in roles and "witness" in roles:  # scenes are never told as "I"
            yield (
                f"'{' '.join(found[0].split())}' has a subject form after a preposition.",
                f"Write #{role}.him#, or #{role}.whom# for the name.",
            )
    for tag in (part for part in parts if isinstance(part, Tag) and part.symbol):
        modifiers = tag.modifiers
        if tag.symbol in roles:
            yield from _role_faults(tag)
            modifiers = modifiers[1:]
        elif tag.symbol not in symbols:
            yield f"Unknown symbol '{tag.symbol}'.", suggest(tag.symbol, [*symbols, *roles])
        for name, arguments in modifiers[bool(roles) and modifiers[:1] == (("swap", ()),) :]:
            if name not in MODIFIERS:
                yield f"Unknown modifier '.{name}'.", suggest(name, MODIFIERS)
            elif len(arguments) != ARGUMENTS.get(name, 0):
                yield (
                    f"'.{name}' takes {ARGUMENTS.get(name, 'no')} arguments.",
                    "As in .replace(old,new)",
                )


def _role_faults(tag: Tag) -> Iterator[Fault]:
    form, arguments = tag.modifiers[0] if tag.modifiers else ("", ())
    known = {"v"} if tag.symbol in ("one", "many") else {*FORMS, *ROLE_WORDS}
    if form not in known:
        yield f"Unknown modifier '.{form}' on the role '{tag.symbol}'.", suggest(form, known - {""})
    elif (form in ("do", "v")) != (len(arguments) == 1):
        yield f"'.{form}' has the wrong arguments.", "Only .do(verb) and .v(verb) take one."
    elif arguments and arguments[0].startswith(REMOTE):
        *adverbs, last = arguments[0].removeprefix(REMOTE).split(" ")
        is_participle = last in PARTICIPLES or last in IRREGULAR_PAST.values() or last[-2:] == "ed"
        if not is_participle or "not" in adverbs:
            yield (
                f"'{arguments[0]}' cannot be put in the simple past.",
                "End it with a past participle, and leave out 'not': had never known.",
            )
    elif arguments and (
        arguments[0] in _PAST_FORMS or not re.fullmatch(r"[a-z-]+(?<![^e]ed)|shed", arguments[0])
    ):
        yield f"'{arguments[0]}' is not the plain form of one verb.", "Write it as it follows 'to'."


def _fact_faults(condition: Condition, motifs: Collection[str]) -> Iterator[Fault]:
    for clause in condition:
        if clause.fact.startswith(TOLD):
            if (motif := clause.fact.removeprefix(TOLD)) not in motifs:
                yield f"No line has the motif '{motif}'.", suggest(motif, motifs)
            elif clause.test != "is":
                yield f"'{clause.fact}' has no value.", f"Write {clause.fact} or !{clause.fact}."
        elif clause.fact not in FACTS:
            yield f"Unknown fact '{clause.fact}'.", suggest(clause.fact, FACTS)
        elif (values := FACTS[clause.fact].values.split()) != ["*"]:
            for value in clause.values - set(values):
                mend = (
                    suggest(str(value), values)
                    if values
                    else f"Write {clause.fact} or !{clause.fact}."
                )
                yield f"'{clause.fact}' is never '{value}'.", mend


def check_rules(
    rules: Rules, narrated: bool, only: Collection[str] | None = None
) -> Iterator[Problem]:
    """`narrated` rules may use the narrator's roles and words. `only` limits the files checked."""
    symbols = {*rules, *pushed_symbols(line.text for lines in rules.values() for line in lines)}
    symbols |= {*WORDS, *rules_apart(rules)} if narrated else set()
    if apart := rules_apart(rules):
        yield from check_rules(apart, narrated=False)
        rules = {symbol: lines for symbol, lines in rules.items() if not symbol.startswith(APART)}
    roles = (*ROLES, "one", "many") if narrated else ()
    motifs = {motif for lines in rules.values() for line in lines for motif in line.motifs}
    for lines in rules.values():
        for line in lines:
            if only is None or line.file in only:
                own_roles = [role for role in roles if role not in rules]
                faults = text_faults(line.text, symbols, own_roles)
                for fault in *faults, *_fact_faults(line.when, motifs):
                    yield Problem(line.file, line.line, *fault)
    yield from _endless(rules, only)


def _endless(rules: Rules, only: Collection[str] | None) -> Iterator[Problem]:
    """Symbols whose every rule leads back into themselves."""
    suspects = {
        s
        for s, lines in rules.items()
        if lines and (only is None or any(line.file in only for line in lines))
    }
    suspects -= pushed_symbols(line.text for symbol in suspects for line in rules[symbol])
    needs = {
        symbol: [_symbols_used(line) & suspects for line in rules[symbol]] for symbol in suspects
    }
    users: dict[str, list[tuple[str, set[str]]]] = {symbol: [] for symbol in suspects}
    for symbol, each_rule in needs.items():
        for used in each_rule:
            for other in used:
                users[other].append((symbol, used))
    ending = [symbol for symbol in suspects if not all(needs[symbol])]
    while ending:
        if (done := ending.pop()) in suspects:
            suspects.remove(done)
            for symbol, used in users[done]:
                used.discard(done)
                ending += [symbol] * (not used)
    for symbol in suspects:
        first = rules[symbol][0]
        yield Problem(
            first.file,
            first.line,
            f"'{symbol}' can never finish: its recursion is endless.",
            "Give it a rule that does not lead back to it.",
        )


def _symbols_used(line: Line) -> set[str]:
    return {part.symbol for part in tags_of(line.text) if isinstance(part, Tag)}


def reached_from(rules: Rules, symbols: Iterable[str]) -> Rules:
    """The part of a grammar that these symbols can lead to."""
    found, waiting = dict[str, list[Line]](), list(symbols)
    while waiting:
        if (symbol := waiting.pop()) in rules and symbol not in found:
            found[symbol] = rules[symbol]
            waiting += (used for line in rules[symbol] for used in _symbols_used(line))
    return found


def misspelt_situations(
    rules: Rules, only: Collection[str] | None, used_elsewhere: str
) -> Iterator[Problem]:
    """A symbol that nothing uses, and that is very nearly the name of a situation."""
    for symbol, lines in rules.items():
        if symbol not in SITUATIONS and lines and (only is None or lines[0].file in only):
            near = get_close_matches(symbol.lower(), SITUATIONS, n=1, cutoff=0.9)
            texts = (used_elsewhere, *(line.text for each in rules.values() for line in each))
            if near and not any(symbol in text for text in texts):
                cause = f"Nothing uses the symbol '{symbol}'."
                yield Problem(lines[0].file, lines[0].line, cause, f"Did you mean '{near[0]}'?")


def check_situations(rules: Rules, fallback_file: str) -> Iterator[Problem]:
    """Situations that the narrator can meet and has no line for."""
    for symbol, situation in SITUATIONS.items():
        lines = rules.get(symbol, [])
        conditions = {full_condition(line) for line in lines}
        gaps = [
            facts
            for needs in situation.needs
            for values in product(*(text.split() for text in needs.values()))
            for facts in [dict(zip(needs, values, strict=True))]
            if not any(holds(condition, _PLAIN | _typed(facts)) for condition in conditions)
        ]
        if gaps:
            when = " ".join(
                {"yes": k, "no": f"!{k}"}.get(v, f"{k}={v}") for k, v in gaps[0].items()
            )
            more = f" (and {len(gaps) - 1} more cases)" if len(gaps) > 1 else ""
            file, line = (lines[-1].file, lines[-1].line) if lines else (fallback_file, 1)
            yield Problem(
                file,
                line,
                f"'{symbol}' has no prose{when and f' when {when}'}{more}.",
                "Add a line that needs nothing more.",
            )


def _typed(facts: dict[str, str]) -> dict[str, Fact]:
    return {key: {"yes": True, "no": False}.get(value, value) for key, value in facts.items()}
