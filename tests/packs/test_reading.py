import codecs

import pytest

from solo.checking.packs import checked_grammar, checked_library
from solo.errors import ContentError

GRAMMAR = 'origin: "#word# at the café"\nword: [no, 007, yes, null, 1.50, 2001-02-03]\n'
WORDS = ["no", "007", "yes", "null", "1.50", "2001-02-03"]


def texts(rules):
    return {symbol: [line.text for line in lines] for symbol, lines in rules.items()}


def read(tmp_path, content, name="g.yaml"):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return texts(checked_grammar(tmp_path / name))


@pytest.mark.parametrize(
    "saved",
    [
        GRAMMAR.encode(),
        codecs.BOM_UTF8 + GRAMMAR.encode(),
        GRAMMAR.encode("utf-16"),
        GRAMMAR.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + GRAMMAR.encode("utf-16-be"),
        GRAMMAR.encode("cp1252"),
        GRAMMAR.replace("\n", "\r\n").encode(),
        GRAMMAR.replace("\n", "\r").encode(),
        GRAMMAR.replace(": ", ":\xa0").encode(),
        f"---\n{GRAMMAR}...\n".encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    assert read(tmp_path, saved) == {"origin": ["#word# at the café"], "word": WORDS}


def test_json_with_tabs_numbers_and_surrogate_pairs(tmp_path):
    text = '{\n\t"origin":["\\ud83d\\udde1 \\/ \\\\# é", 7, true]\n}'
    assert read(tmp_path, text, "g.json") == {"origin": ["🗡 / \\# é", "7", "true"]}


def test_anchors_and_merges(pack):
    folder = pack(fighters="$base: &base {noun: spy, hd: 2}\nSPY: {<<: *base, HD: 5, Policy: Wary}")
    spy = checked_library([folder]).fighters["spy"]
    assert (spy.noun, spy.hd, spy.policy) == ("spy", 5, "wary")


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("- He strikes #foe# hard", "comment"),
        ("- #foe# strikes", "comment"),
        ('- "Halt!" #foe# cried', "comment"),
        ("- Guard #2 is here", "comment"),
        ("  #foe# being carried over from the line above", "comment"),
        ("- He cried: run", "colon"),
        ("- [foe:Zad]", "as a list"),
        ("- [foe:Zad] strikes", "not valid YAML"),
        ('- "\\e[2J"', "control character"),
        ("- \x1b[2J", "control character"),
        ("- !!python/object/apply:os.getcwd []", "YAML tag"),
        ("- *star* falls", "anchor|not valid YAML"),
        ("foe: again", "already given on line 1"),
    ],
)
def test_each_yaml_trap_is_named_with_its_line(tmp_path, rule, cause):
    with pytest.raises(ContentError, match=rf"g\.yaml:4: .*({cause})"):
        read(tmp_path, f"foe: Zad\norigin:\n- fine\n{rule}\n")


def test_an_ordinary_comment_is_no_trap(tmp_path):
    assert read(tmp_path, "origin:\n- fine  # my #1 favourite\n") == {"origin": ["fine"]}


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        ("origin: " + "x" * 5_000_001, "5 MB"),
        ("origin: " + "[" * 5000 + "]" * 5000, "50 levels"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1},' * 9}]\n" for n in range(1, 20)),
            "Aliases swell",
        ),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 90)),
            "50 levels",
        ),
        ("origin: &me [*me]", "no finished anchor"),
    ],
    ids=["size", "depth", "alias bomb", "alias depth", "alias loop"],
)
def test_limits_are_named(tmp_path, content, limit):
    with pytest.raises(ContentError, match=limit):
        read(tmp_path, content)


def test_a_pack_reads_nothing_outside_its_folder(pack, tmp_path):
    folder = pack(grammars="mine: word")
    (tmp_path / "secret.yaml").write_text("secret: 12345")
    (folder / "grammars" / "link.yaml").symlink_to(tmp_path / "secret.yaml")
    with pytest.raises(ContentError, match="nothing outside its folder") as refusal:
        checked_library([folder])
    assert "12345" not in str(refusal.value)


def test_a_pack_adds_lines_replaces_pools_and_overrides_entries(pack, library):
    folder = pack(
        grammars="$replace: hook\nhook: Mine.\ntwist: Also mine.",
        fighters="panthan: {noun: drifter}",
    )
    (folder / "fighters" / "mine.yaml").rename(folder / "fighters" / "mine.yml")
    laid = checked_library([folder])
    assert texts(laid.grammar)["hook"] == ["Mine."]
    assert texts(laid.grammar)["twist"] == [*texts(library.grammar)["twist"], "Also mine."]
    assert laid.fighters["panthan"].noun == "drifter"


def test_a_plain_grammar_in_a_pack_keeps_to_itself(pack, barsoom):
    folder = pack(
        grammars='origin: "#name# #a# #place#"\nname: Zzz\na: of\nplace: Nod',
        campaigns="mine: {title: Mine, start: only}",
        scenes='only: {text: "It was #origin#.", ending: End}',
    )
    assert "It was Zzz of Nod." in barsoom("play", "mine", "--auto", "--pack", folder).out
    assert "Zzz" not in barsoom("tell", "-n", 40, "--length", "brief", "--pack", folder).out
