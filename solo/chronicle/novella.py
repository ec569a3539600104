"""A journal as a book: its chapters and notes, and the roll of the slain and the spared."""

import json
from collections.abc import Iterator

from solo.campaign.deeds import closing_page
from solo.campaign.saga import Saga
from solo.chronicle.book import Block, BlockKind, Chapter, Swing, swing_of
from solo.chronicle.codec import events_from_plain, from_plain
from solo.chronicle.journal import Entry
from solo.narration.recollection import Setting
from solo.rules.events import Event

_BLOCKS: dict[str, BlockKind] = {
    "prose": "prose",
    "fighting": "prose",
    "dice": "dice",
    "note": "note",
    "oracle": "note",
}
_PARAGRAPH_WORDS = 90


def fights_in(entries: list[Entry]) -> Iterator[tuple[int, Setting, list[Event]]]:
    """Each fight, latest first: where its last event stands, its setting, and its events."""
    plain: list[object] = []
    end = None
    for position in reversed(range(len(entries))):
        entry = entries[position]
        if entry.kind == "fighting":
            plain[:0] = json.loads(entry.data or "[]")
            end = position if end is None else end
        elif entry.kind == "fight":
            if end is not None:
                yield end, from_plain(Setting, json.loads(entry.data)), events_from_plain(plain)
            plain, end = [], None


def novella(entries: list[Entry], saga: Saga | None, join_beats: bool) -> Iterator[Chapter]:
    """`join_beats` runs a fight's short passages together, as there are no dice between them."""
    swings = {end: swing_of(setting, events) for end, setting, events in fights_in(entries)}
    starts = [0, *(n for n, entry in enumerate(entries) if entry.kind == "chapter")]
    for start, end in zip(starts, [*starts[1:], len(entries)], strict=True):
        blocks: list[Block | Swing] = []
        open_beat = False
        for position, entry in enumerate(entries[start:end], start):
            if entry.kind in _BLOCKS and entry.text and not (join_beats and entry.kind == "dice"):
                last, beat = blocks[-1] if blocks else None, entry.kind == "fighting"
                if (
                    beat
                    and open_beat
                    and isinstance(last, Block)
                    and len(last.text.split()) < _PARAGRAPH_WORDS
                ):
                    blocks[-1] = Block("prose", f"{last.text} {entry.text}")
                else:
                    blocks.append(Block(_BLOCKS[entry.kind], entry.text))
                open_beat = beat and join_beats
            if position in swings:
                blocks.append(swings[position])
        if any(isinstance(block, Block) and block.kind != "dice" for block in blocks):
            yield _chapter(
                entries[start].text if entries[start].kind == "chapter" else "",
                blocks,
                entries[start:end],
            )
    if saga:
        lines = closing_page(saga)
        title = f"The end: {saga.ending}" if saga.ending else "The roll so far"
        yield _chapter(
            title, [Block("item", line) for line in lines], [Entry("deed", line) for line in lines]
        )


def _chapter(title: str, blocks: list[Block | Swing], entries: list[Entry]) -> Chapter:
    text = "\n\n".join(b.text for b in blocks if isinstance(b, Block) and b.kind != "dice")
    passages = [
        {
            "kind": entry.kind,
            "text": entry.text,
            "events": json.loads(entry.data or "[]") if entry.kind == "fighting" else [],
        }
        for entry in entries
        if entry.kind in (*_BLOCKS, "choice", "deed")
    ]
    return Chapter(title, blocks, {"title": title, "text": text, "passages": passages})
