"""Writes chapters as text, Markdown, JSON Lines, HTML or docx. A name stays text in each."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO

from solo.chronicle.book import Block, Chapter
from solo.chronicle.page import html_page
from solo.errors import UsageError

FORMATS = ("text", "markdown", "html", "jsonl", "docx")
ENDINGS = {
    ".txt": "text",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".jsonl": "jsonl",
    ".json": "jsonl",
    ".docx": "docx",
}
_MARKUP = re.compile(r"[\\`*_\[\]<>&~|#$]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")
Writer = Callable[[str, Iterable[Chapter], bool], Iterator[str]]


def write_book(
    out: BinaryIO, form: str, title: str, chapters: Iterable[Chapter], dice: bool
) -> None:
    """Everything but docx is written a chapter at a time, as it is made."""
    if form == "docx":
        _docx(out, title, chapters, dice)
        return
    for piece in _WRITERS[form](title, chapters, dice):
        out.write(piece.encode(errors="replace"))
        out.flush()


def _blocks(chapter: Chapter, dice: bool) -> list[Block]:
    return [b for b in chapter.blocks if isinstance(b, Block) and (dice or b.kind != "dice")]


def _text(title: str, chapters: Iterable[Chapter], dice: bool) -> Iterator[str]:
    shapes = {"dice": "    {}\n", "note": "[{}]\n\n", "item": "  {}\n"}
    if title:
        yield f"{title}\n\n\n"
    for index, chapter in enumerate(chapters):
        text = "\n* * *\n\n" if index else ""
        text += f"{chapter.title}\n\n" if chapter.title and title else ""
        yield text + _run_together(_blocks(chapter, dice), shapes, str)


def _markdown(title: str, chapters: Iterable[Chapter], dice: bool) -> Iterator[str]:
    def escaped(text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", text)

    shapes = {"dice": "> {}  \n", "note": "> *{}*\n\n", "item": "- {}\n"}
    if title:
        yield f"# {escaped(title)}\n\n"
    for chapter in chapters:
        heading = f"## {escaped(chapter.title)}\n\n" if chapter.title else ""
        yield heading + _run_together(_blocks(chapter, dice), shapes, escaped)


def _run_together(
    blocks: list[Block], shapes: dict[str, str], escaped: Callable[[str], str]
) -> str:
    text = ""
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        text += shapes.get(block.kind, "{}\n\n").format(escaped(block.text))
        if block.kind in ("dice", "item") and (not following or following.kind != block.kind):
            text += "\n"
    return text


def _jsonl(title: str, chapters: Iterable[Chapter], dice: bool) -> Iterator[str]:
    for chapter in chapters:
        line = json.dumps(chapter.record, ensure_ascii=False)
        yield line.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029") + "\n"


_WRITERS: dict[str, Writer] = {
    "text": _text,
    "markdown": _markdown,
    "jsonl": _jsonl,
    "html": html_page,
}


def require(form: str) -> None:
    """Refuse a format that cannot be written here, before any work is done."""
    from importlib.util import find_spec

    if form == "docx" and not find_spec("docx"):
        raise UsageError("Writing docx needs one more package: pip install python-docx")


def _docx(out: BinaryIO, title: str, chapters: Iterable[Chapter], dice: bool) -> None:
    import io

    import docx
    from docx.enum.style import WD_STYLE_TYPE
    from docx.shared import Pt, RGBColor

    document = docx.Document()
    document.core_properties.title, document.core_properties.author = title, ""
    document.core_properties.comments = ""
    document.styles["Normal"].font.name = "Georgia"
    rolls = document.styles.add_style("Dice", WD_STYLE_TYPE.PARAGRAPH)
    rolls.font.size, rolls.font.color.rgb = Pt(8.5), RGBColor(0x77, 0x66, 0x55)
    styles = {"dice": "Dice", "note": "Quote", "item": "List Bullet"}
    if title:
        document.add_heading(title, 0)
    for chapter in chapters:
        if chapter.title:
            document.add_heading(chapter.title, 1)
        for block in _blocks(chapter, dice):
            document.add_paragraph(re.sub("[\ufffe\uffff]", "", block.text), styles.get(block.kind))
    whole = io.BytesIO()
    document.save(whole)
    out.write(whole.getvalue())
