"""One self-contained HTML page, set like a book. It needs no script and fetches nothing."""

from collections.abc import Iterable, Iterator
from html import escape

from solo.chronicle.book import Block, Chapter, Swing

_STYLE = """
:root { --paper: #f8f2e6; --ink: #2a211b; --dim: #75655a; --a: #a8371c; --b: #2b6660; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #1d1815; --ink: #e9dfd0; --dim: #a3958a; --a: #e9825f; --b: #74bdb2; }
}
body { margin: 0; background: var(--paper); color: var(--ink);
  font: 1.15rem/1.6 "Iowan Old Style", Palatino, "Book Antiqua", Georgia, serif; }
main { max-width: 35rem; margin: 0 auto; padding: 3rem 1.25rem 6rem; overflow-wrap: break-word; }
h1, h2 { font-weight: normal; text-align: center; line-height: 1.25; }
h1 { font-size: 2.4rem; color: var(--a); margin: 2rem 0; }
h2 { font-variant: small-caps; letter-spacing: .04em; margin: 4rem 0 1.5rem; }
p { margin: 0; hyphens: auto; }
p.prose ~ p.prose { text-indent: 1.5em; }
header + p.prose::first-letter { font-size: 1.8em; line-height: .9; color: var(--a); }
.caption { margin: -1.2rem 0 1.5rem; text-align: center; font-size: .85rem; color: var(--dim); }
.note { margin: 1rem 2rem; font-style: italic; color: var(--dim); }
.item { padding-left: 1.5em; text-indent: -1.5em; }
.dice { display: none; margin: .3rem 0; padding-left: .8rem; border-left: 2px solid var(--dim);
  font: .75rem/1.45 system-ui, sans-serif; color: var(--dim); }
.dice + .dice { margin-top: -.3rem; }
#dice:checked ~ main .dice { display: block; }
#dice, label { position: absolute; top: 1rem; right: 1rem; font: .85rem system-ui, sans-serif; }
label { right: 2.6rem; color: var(--dim); }
figure { margin: 1.5rem auto; width: 15rem; text-align: center; font-size: .8rem; }
polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
.a { color: var(--a); } .b { color: var(--b); } polyline.b { stroke-dasharray: 5 3; }
line { stroke: var(--dim); stroke-width: .5; }
@media print { #dice, label { display: none; } }
"""
_WIDTH, _HEIGHT = 240, 56


def html_page(title: str, chapters: Iterable[Chapter], dice: bool) -> Iterator[str]:
    yield (
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title or 'Tales of Barsoom')}</title>\n"
        f"<style>{_STYLE}</style>\n</head>\n<body>\n"
        f'<input type="checkbox" id="dice"{" checked" * dice}>'
        '<label for="dice">Show the dice</label>\n'
        f"<main>\n{f'<h1>{escape(title)}</h1>' if title else ''}\n"
    )
    for chapter in chapters:
        caption = f'<p class="caption">{escape(chapter.caption)}</p>' if chapter.caption else ""
        header = f"<h2>{escape(chapter.title)}</h2>" if chapter.title else ""
        body = "\n".join(map(_block, chapter.blocks))
        yield f"<article>\n<header>{header}{caption}</header>\n{body}\n</article>\n"
    yield "</main>\n</body>\n</html>\n"


def _block(block: Block | Swing) -> str:
    if isinstance(block, Swing):
        return _chart(block)
    return f'<p class="{block.kind}">{escape(block.text, quote=False)}</p>'


def _chart(swing: Swing) -> str:
    step = _WIDTH / max(1, len(swing.points) - 1)
    lines = ""
    for side, style in enumerate("ab"):
        corners = (
            f"{n * step:.0f},{_HEIGHT - point[side] * (_HEIGHT - 2):.0f}"
            for n, point in enumerate(swing.points)
        )
        lines += f'<polyline class="{style}" points="{" ".join(corners)}"/>'
    a, b = map(escape, swing.labels)
    return (
        f'<figure><svg viewBox="0 0 {_WIDTH} {_HEIGHT + 2}" role="img" '
        'aria-label="Strength left, turn by turn">'
        f'<line x1="0" y1="{_HEIGHT}" x2="{_WIDTH}" y2="{_HEIGHT}"/>{lines}</svg>'
        f'<figcaption><span class="a">— {a}</span> &nbsp; '
        f'<span class="b">- - {b}</span></figcaption></figure>'
    )
