import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solo.checking import packs
from solo.checking.grammar import text_faults
from solo.packs import library as reading
from solo.packs.starter import write_starter_pack


def test_the_built_in_content_has_no_problems(barsoom):
    assert barsoom("check") == (0, "The built-in content: no problems.\n", "")


def test_every_problem_is_reported_at_once_with_file_line_and_mend(barsoom, pack):
    folder = pack(
        fighters="""
        spy:
          noun: spy
          wepon: dagger
        thief:
          noun: thief
          policy: recless
        """,
        grammars="""
        $replace: lull
        lull:
          - "#wuond#"
          - "#ground.capitalise#"
          - {when: a.baest, say: "#a.do(struck)#, but #a.v(had know)#, #a.v(had not gone)#"}
        loop: "#loop# again"
        thrust_pary: Clang.
        """,
        campaigns="mine: {title: Mine, start: first}",
        scenes="""
        first:
          choices:
            - {say: Go, go: secnod}
            - {say: Stay, go: second, when: brave}
        second:
          text: Nothing happens.
        island:
          ending: Alone
        """,
    )
    (folder / "grammars" / "more.yaml").write_text("$replace: fall\nfall: {when: a.beast, say: x}")
    status, _, err = barsoom("check", folder)
    assert status == 1
    for expected in (
        r"fighters/mine.yaml:3: Unknown key 'wepon'. Did you mean 'weapon'\?",
        r"fighters/mine.yaml:6: Unknown policy 'recless'. Did you mean 'reckless'\?",
        r"grammars/mine.yaml:3: Unknown symbol 'wuond'. Did you mean 'wound'\?",
        r"grammars/mine.yaml:4: Unknown modifier '.capitalise'. Did you mean 'capitalize'\?",
        r"grammars/mine.yaml:5: Unknown fact 'a.baest'. Did you mean 'a.beast'\?",
        r"grammars/mine.yaml:5: 'struck' is not the plain form",
        r"grammars/mine.yaml:5: 'had know' cannot be put in the simple past",
        r"grammars/mine.yaml:5: 'had not gone' cannot be put in the simple past",
        r"grammars/mine.yaml:6: 'loop' can never finish",
        r"grammars/mine.yaml:7: Nothing uses the symbol 'thrust_pary'",
        r"grammars/more.yaml:2: 'fall' has no prose when !a.beast",
        r"scenes/mine.yaml:3: Unknown scene 'secnod'. Did you mean 'second'\?",
        r"scenes/mine.yaml:4: Unknown fact 'brave'",
        r"scenes/mine.yaml:5: Scene 'second' cannot be left",
        r"scenes/mine.yaml:7: Scene 'island' cannot be reached",
    ):
        assert re.search(expected, err), expected


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("{when: told.oth, say: x}", "No line has the motif 'oth'. Did you mean 'oath'?"),
        ("{when: told.oath=kept, say: x}", "'told.oath' has no value."),
        ("{motif: [a, b], say: x}", "Motifs are one line of words."),
        ("{motiv: a, say: x}", "Did you mean 'motif'?"),
    ],
)
def test_a_mistake_with_a_motif_is_named(barsoom, pack, rule, message):
    folder = pack(grammars=f"opening: {{motif: oath, say: Sworn.}}\nsequel: {rule}")
    status, _, err = barsoom("check", folder)
    assert status == 1 and message in err


def test_a_new_pack_checks_and_plays(barsoom, tmp_path):
    folder = tmp_path / "My Pack"
    assert barsoom("new-pack", folder).status == 0
    assert barsoom("check", folder).status == 0
    played = barsoom("play", "toll", "--pack", folder, "--rules", "classic", typed=["1"] * 80)
    assert "There was one bridge" in played.out and "1 chapter;" in played.out
    assert barsoom("new-pack", folder).status == 2


def test_coverage_lists_the_unused_and_the_most_used(barsoom, tmp_path):
    (tmp_path / "g.yaml").write_text('origin: "#used#"\nused: always\nspare: never\n')
    unused, most = barsoom("check", tmp_path / "g.yaml", "--coverage", "-n", 7).out.split(
        "Used most"
    )
    assert "g.yaml:3: never" in unused and "always" not in unused
    assert re.search(r"7 . .*g.yaml:2: always", most)


def test_coverage_of_a_pack_counts_only_its_own_lines(barsoom, pack):
    folder = pack(grammars="thrust_parry: {when: place=nowhere, say: Unheard.}")
    assert "(1 of 1 lines)" in barsoom("check", folder, "--coverage", "-n", 8).out


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter")
    write_starter_pack(folder)
    return folder


BORROWED = ("weapons", "powers", "tactics", "temperaments", "fighters", "places")
JUNK = st.sampled_from(
    [b"", b":", b"#", b"[", b"]", b"{", b"&a ", b"*a", b"\n- ", b"\xff", b"\0", b"-1", b"\n"]
)


@settings(
    derandomize=True, max_examples=250, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.data())
def test_a_mutated_pack_is_read_or_refused_with_a_message(starter, library, data):
    files = [file for file in reading.content_files(starter) if file.suffix == ".yaml"]
    file = data.draw(st.sampled_from(files))
    original = mutated = file.read_bytes()
    for _ in range(data.draw(st.integers(1, 3))):
        at, cut = data.draw(st.integers(0, len(mutated))), data.draw(st.integers(0, 12))
        mutated = mutated[:at] + data.draw(JUNK) + mutated[at + cut :]
    file.write_bytes(mutated)
    found = reading.Reading(
        reading.Library(**{kind: dict(getattr(library, kind)) for kind in BORROWED})
    )
    try:
        reading.read_pack(starter, found)
        problems = [*found.problems, *packs.entry_problems(found)]
    finally:
        file.write_bytes(original)
    assert all(
        each.cause and each.line >= 1 and each.file.startswith(str(starter)) for each in problems
    )


def test_a_subject_form_after_a_preposition_is_reported():
    faults = list(text_faults("#a.do(rush)# at #b.name#.", (), ("a", "b", "witness")))
    assert [mend for _, mend in faults] == ["Write #b.him#, or #b.whom# for the name."]
