"""One YAML or JSON file as plain data, with the line of every value.

Every scalar is kept as the text that its author typed, so `no` and `007` survive. Whoever
expects a number or a yes-or-no converts it.
"""

import codecs
import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from solo.packs.problems import Problem

MAX_BYTES = 5_000_000
MAX_DEPTH = 50
MAX_ALIASED = 5_000_000  # characters that aliases may add to a file
Trail = tuple[str | int, ...]
QUOTE_IT = "Put the whole text in quotes, or under `>-`."

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# Comments that were surely meant as text: after a value, and on the line below one.
_SWALLOWED_TAG = re.compile(r"[\s,]*#(?:[^\s#][^#]*#|[\[\d])")
_SWALLOWED_LINE = re.compile(r"\s+#(?:\w[^\s#]*#|\[\w+:)")
# Pasted from a web page, indentation and the gap after a key often come as no-break spaces.
_HARD_SPACES = re.compile(r"^[ \xa0-]*(?:[\w$]+:\xa0)?", re.MULTILINE)
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


@dataclass
class Document:
    file: str
    data: Any = None
    lines: dict[Trail, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    def line_of(self, trail: Trail) -> int:
        while trail and trail not in self.lines:
            trail = trail[:-1]
        return self.lines.get(trail, 1)

    def problem(self, trail: Trail, cause: str, mend: str) -> Problem:
        return Problem(self.file, self.line_of(trail), cause, mend)


class _Unreadable(Exception):
    def __init__(self, line: int, cause: str, mend: str) -> None:
        self.details = line, cause, mend


def read_document(path: Path, fold_keys: bool = False) -> Document:
    """Read a file. What is wrong with it goes in `problems`; nothing is raised."""
    document = Document(str(path))
    try:
        text = _read_text(path)
        if path.suffix.lower() == ".json":
            # Written again without tabs or surrogate escapes, which YAML lacks.
            text = _json_as_yaml(text)
        else:
            text = _HARD_SPACES.sub(lambda found: found[0].replace("\xa0", " "), text)
        document.data = _Builder(document, text, fold_keys).build()
    except _Unreadable as error:
        document.problems.append(Problem(document.file, *error.details))
    return document


def _read_text(path: Path) -> str:
    try:
        if path.exists() and not path.is_file():
            raise _Unreadable(1, "This is not an ordinary file.", "Name a YAML or JSON file.")
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise _Unreadable(1, f"Cannot be read: {error.strerror}.", "Check the path.") from error
    if len(raw) > MAX_BYTES:
        raise _Unreadable(1, "The file is over the limit of 5 MB.", "Split it.")
    encoding = next((name for bom, name in _BOMS if raw.startswith(bom)), "utf-8-sig")
    if encoding == "utf-8-sig" and b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        # Windows-1252 is a fair guess only if nothing in the file is good UTF-8.
        if encoding != "utf-8-sig" or not raw.decode(errors="ignore").isascii():
            line = raw.count(b"\n", 0, error.start) + 1
            raise _Unreadable(
                line, "The text is in a broken encoding.", "Save it as UTF-8."
            ) from error
        text = raw.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _json_as_yaml(text: str) -> str:
    def plain(string: re.Match[str]) -> str:
        escaped = json.dumps(json.loads(string[0])).replace("\x7f", "\\x7f")
        pair = r"\\ud[89ab]..\\ud[c-f]..|\\."
        return re.sub(pair, lambda m: json.loads(f'"{m[0]}"') if len(m[0]) > 2 else m[0], escaped)

    try:
        json.loads(text)
    except RecursionError as error:
        raise _too_deep(1) from error
    except ValueError as error:
        cause = f"This is not valid JSON: {getattr(error, 'msg', error)}."
        raise _Unreadable(
            getattr(error, "lineno", 1), cause, "Look for a comma or a quote."
        ) from error
    return re.sub(r'"(?:[^"\\]|\\.)*"', plain, text.replace("\t", " "))


def _too_deep(line: int) -> _Unreadable:
    return _Unreadable(line, f"Nested past the limit of {MAX_DEPTH} levels.", "Flatten it.")


class _Builder:
    """Builds data from the parser's events, so that limits are met before memory is spent."""

    def __init__(self, document: Document, text: str, fold_keys: bool) -> None:
        import yaml

        self.yaml, self.document, self.text, self.fold_keys = yaml, document, text, fold_keys
        self.source = _LINE_BREAK.split(text)
        self.events = yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        self.anchors: dict[str, tuple[Any, int, int]] = {}  # value, size and height
        self.size = self.aliased = self.deepest = 0

    def build(self) -> Any:
        found = []
        try:
            for event in self.events:
                if isinstance(event, self.yaml.NodeEvent):
                    found.append((self._line(event), self._value(event, ())))
        except self.yaml.YAMLError as error:
            raise self._explained(error) from error
        found = [each for each in found if each[1] is not None]
        if len(found) > 1:
            raise _Unreadable(found[1][0], "A second document starts here.", "Remove the `---`.")
        return found[0][1] if found else None

    def _explained(self, error: Exception) -> _Unreadable:
        mark = getattr(error, "problem_mark", None)
        if mark is None:
            control = _CONTROL.search(self.text)
            line = self.text.count("\n", 0, control.start() if control else 0) + 1
            return _Unreadable(line, "The text holds a control character.", "Remove it.")
        line = min(mark.line, len(self.source) - 1)
        if "nesting depth" in str(error):  # some builds of libyaml look ahead, and get there first
            return _too_deep(line + 1)
        tabbed = "\t" in self.source[line][: mark.column + 1]
        mend = "Indent with spaces, not tabs." if tabbed else f"Check the indentation. {QUOTE_IT}"
        return _Unreadable(
            line + 1, f"This is not valid YAML: {getattr(error, 'problem', '')}.", mend
        )

    def _line(self, event: Any) -> int:
        return int(event.start_mark.line) + 1

    def _complain(self, event: Any, cause: str, mend: str) -> None:
        self.document.problems.append(Problem(self.document.file, self._line(event), cause, mend))

    def _value(self, event: Any, trail: Trail) -> Any:
        self.document.lines.setdefault(trail, self._line(event))
        if isinstance(event, self.yaml.AliasEvent):
            return self._alias(event, len(trail))
        if len(trail) > MAX_DEPTH:
            raise _too_deep(self._line(event))
        if event.tag and event.tag.rpartition(":")[2] not in ("str", "int", "bool", "seq", "map"):
            self._complain(event, f"'{event.tag}' was read as a YAML tag.", QUOTE_IT)
        size, deepest, self.deepest = self.size, self.deepest, len(trail)
        self.size += 10
        value: Any
        if isinstance(event, self.yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, self.yaml.SequenceStartEvent):
            value = []
            while not isinstance(item := next(self.events), self.yaml.SequenceEndEvent):
                value.append(self._value(item, (*trail, len(value))))
        else:
            value = self._mapping(trail)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size, self.deepest - len(trail)
        self.deepest = max(self.deepest, deepest)
        return value

    def _alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            raise _Unreadable(
                self._line(event), f"'*{event.anchor}' names no finished anchor.", QUOTE_IT
            )
        value, size, height = self.anchors[event.anchor]
        self.size += size
        self.aliased += size
        self.deepest = max(self.deepest, depth + height)
        if self.deepest > MAX_DEPTH:
            raise _too_deep(self._line(event))
        if self.aliased > MAX_ALIASED:
            raise _Unreadable(
                self._line(event), "Aliases swell the file past the limit of 5 MB.", "Use fewer."
            )
        return value

    def _scalar(self, event: Any) -> str | None:
        text: str = event.value
        self.size += len(text)
        if _CONTROL.search(text):
            self._complain(event, "The text holds a control character.", "Remove it.")
        if event.style in (">", "|"):
            return text
        end = event.end_mark
        here, below = [*self.source[end.line : end.line + 2], "", ""][:2]
        rest = here[end.column :]
        if _SWALLOWED_TAG.match(rest) or (not rest.strip() and _SWALLOWED_LINE.match(below)):
            cause = "YAML reads everything from this unquoted # as a comment."
            line = end.line + (1 if rest.strip() else 2)
            self.document.problems.append(Problem(self.document.file, line, cause, QUOTE_IT))
            return text
        return text if event.style else text or None

    def _mapping(self, trail: Trail) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        while not isinstance(event := next(self.events), self.yaml.MappingEndEvent):
            if not isinstance(event, self.yaml.ScalarEvent):
                raise _Unreadable(self._line(event), "A key here is not plain text.", QUOTE_IT)
            key = event.value.strip().lower() if self.fold_keys else event.value
            if _CONTROL.search(key):
                raise _Unreadable(
                    self._line(event), "A key holds a control character.", "Remove it."
                )
            self.size += len(key)
            if key in own:
                first = self.document.lines[*trail, key]
                self._complain(
                    event, f"'{key}' was already given on line {first}.", "Join the two."
                )
            self.document.lines[*trail, key] = self._line(event)
            value = self._value(next(self.events), (*trail, key))
            sources = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(source, dict) for source in sources):
                for source in sources:
                    merged = source | merged
            else:
                own[key] = value
        return merged | own
