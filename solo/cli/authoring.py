"""The commands for pack authors: check, expand and new-pack."""

import sys
from argparse import Namespace
from pathlib import Path

from solo.checking.coverage import grammar_coverage, library_coverage
from solo.checking.packs import checked_grammar, checked_library, is_for_the_narrator, pack_around
from solo.cli.options import seed_of
from solo.errors import ContentError, UsageError, suggest
from solo.narration.english import counted
from solo.narration.grammar import Grammar
from solo.packs.home import BUILT_IN
from solo.packs.starter import write_starter_pack
from solo.rules.dice import Stream


def check(options: Namespace) -> None:
    path: Path | None = options.path and pack_around(options.path)
    if path and path.resolve() == BUILT_IN:
        path = None
    seed = options.seed or 1
    if path and path.is_file() and not is_for_the_narrator(path):
        rules = checked_grammar(path)
        report = grammar_coverage(rules, options.n, seed) if options.coverage else []
    else:
        library = checked_library([*options.pack, *filter(None, [path])], built_in_too=path is None)
        report = (
            library_coverage(library, path or BUILT_IN, options.n, seed) if options.coverage else []
        )
    print(*report, f"{path or 'The built-in content'}: no problems.", sep="\n")


def expand(options: Namespace) -> None:
    rules, seed = checked_grammar(options.file, options.symbol), seed_of(options)
    is_rule = "#" in options.symbol
    if not is_rule and options.symbol not in rules:
        raise UsageError(
            f"{options.file} has no symbol '{options.symbol}'. {suggest(options.symbol, rules)}"
        )
    print(f"Seed {seed}", file=sys.stderr)
    grammar = Grammar(rules, Stream(seed, "prose"))
    parts = grammar.compiled(options.symbol if is_rule else f"#{options.symbol}#")
    try:
        for _ in range(options.n):
            print(" ".join(grammar.run(parts).splitlines()))
    except ContentError as error:
        raise ContentError(f"{options.file}: {error}") from error


def new_pack(options: Namespace) -> None:
    folder: Path = options.folder
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{folder} already exists and is not an empty folder. Name a new one.")
    written = write_starter_pack(folder)
    print(f"Wrote {counted(written, 'file')} in {folder}. Now try:")
    print(f'  barsoom check "{folder}"\n  barsoom play toll --pack "{folder}"')
