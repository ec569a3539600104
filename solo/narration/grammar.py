"""A Tracery grammar that is seeded, bounded and quick, and that never parses pushed text."""

import tracery

from solo.errors import ContentError
from solo.narration.modifiers import ARGUMENTS, MODIFIERS
from solo.narration.syntax import Action, Modifier, Parts, Tag, compile_rule
from solo.packs.grammars import Rules
from solo.rules.dice import Stream

MAX_CHARACTERS = 100_000
MAX_LEVELS = 100
MAX_STEPS = 300_000  # stops a runaway grammar that prints nothing
_PRIME = 2**31 - 1


class Grammar(tracery.Grammar):  # type: ignore[misc]
    """Plain Tracery: any rule of a symbol is as likely as another, whatever its condition."""

    def __init__(self, rules: Rules, stream: Stream) -> None:
        super().__init__({})
        self.add_modifiers(MODIFIERS)
        self.rules, self.stream = rules, stream
        self._pools: dict[str, list[Parts]] = {}
        self._pushed: dict[str, list[list[Parts]]] = {}
        self._luck = self._steps = 0

    def flatten(self, rule: str, allow_escape_chars: bool = False) -> str:
        return self.run(self.compiled(rule))

    def expand_symbol(self, symbol: str) -> str:
        return self.run((Tag(symbol, (), ()),))

    def run(self, parts: Parts) -> str:
        self._pushed.clear()
        self._steps = 0
        self._luck = self.stream.below(_PRIME - 1) + 1
        return self._expand(parts, 0)

    def compiled(self, rule: str) -> Parts:
        try:
            return compile_rule(rule)
        except ValueError as error:
            raise ContentError(f"The rule {rule[:60]!r} cannot be read: {error}.") from error

    def draw(self, limit: int) -> int:
        """One draw from the stream seeds a cheaper generator for a whole expansion."""
        self._luck = self._luck * 48271 % _PRIME
        return self._luck * limit // _PRIME

    def select_rule(self, key: str, node: object = None, errors: object = None) -> Parts:
        pool = self._pools.get(key)
        if pool is None:
            pool = self._pools[key] = [self.compiled(line.text) for line in self.rules.get(key, ())]
        if not pool:
            raise ContentError(f"The symbol '{key}' has no rules, and none was pushed for it.")
        self._luck = luck = self._luck * 48271 % _PRIME  # `draw`, without the cost of a call
        return pool[luck * len(pool) // _PRIME]

    def _expand(self, parts: Parts, level: int) -> str:
        if level > MAX_LEVELS:
            raise ContentError(f"An expansion went past the limit of {MAX_LEVELS} levels.")
        self._steps += len(parts)
        if self._steps > MAX_STEPS:
            raise ContentError(f"An expansion went past the limit of {MAX_STEPS:,} steps.")
        text = ""
        for part in parts:
            if type(part) is str:
                text += part
                continue
            if type(part) is Tag:
                text += self._tag(part, level + 1)
            elif type(part) is Action:
                self._act(part, level + 1)
            if len(text) > MAX_CHARACTERS:
                break
        if len(text) > MAX_CHARACTERS:
            raise _too_long()
        return text

    def _tag(self, tag: Tag, level: int) -> str:
        symbol, modifiers, actions = tag
        if actions:
            for action in actions:
                self._act(action, level)
            if not symbol:  # `#[hero:Sel]#` has nothing to expand, so its pushes stay
                return ""
            text = self._tag(Tag(symbol, modifiers, ()), level)
            for action in actions:
                if action.symbol and action.rules and self._pushed.get(action.symbol):
                    self._pushed[action.symbol].pop()
            return text
        if stack := self._pushed.get(symbol):
            parts = stack[-1][self.draw(len(stack[-1]))]
        else:
            parts = self.select_rule(symbol)
        only = parts[0] if len(parts) == 1 else None
        text = only if type(only) is str else self._expand(parts, level)
        return self.modified(text, modifiers) if modifiers else text

    def modified(self, text: str, modifiers: tuple[Modifier, ...]) -> str:
        for name, arguments in modifiers:
            if name not in self.modifiers or len(arguments) != ARGUMENTS.get(name, 0):
                raise ContentError(f"The modifier '.{name}' is unknown or has the wrong arguments.")
            if arguments and text.count(arguments[0]) * len(arguments[1]) > MAX_CHARACTERS:
                raise _too_long()
            text = self.modifiers[name](text, *arguments)
        return text

    def _act(self, action: Action, level: int) -> None:
        symbol, rules = action
        texts: list[Parts] = [(self._expand(rule, level),) for rule in rules or ()]
        if symbol and rules:
            self._pushed.setdefault(symbol, []).append(texts)
        elif symbol and self._pushed.get(symbol):
            self._pushed[symbol].pop()


def _too_long() -> ContentError:
    return ContentError(f"An expansion went past the limit of {MAX_CHARACTERS:,} characters.")
