import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from solo.chronicle import savefile
from solo.chronicle.savefile import SaveFile
from solo.errors import SaveError
from solo.packs.starter import write_starter_pack
from solo.rules.dice import Stream
from solo.rules.house import CLASSIC, HEROIC
from tests.player import Player

FIXTURES = Path(__file__).parent / "fixtures"


def begun(saves, decisions=12, **options):
    player = Player(saves, save="mine", **options).campaign("main", HEROIC)
    player.play_on(decisions)
    return player


@pytest.mark.parametrize("house", [CLASSIC, HEROIC], ids=["classic", "heroic"])
def test_quitting_after_every_decision_gives_the_same_chronicle(tmp_path, house):
    straight = Player(tmp_path / "a", save="mine").campaign("main", house)
    broken = Player(tmp_path / "b", save="mine").campaign("main", house)
    chance = Stream("choices")
    for _ in range(70):
        line = 1 + chance.below(min(2, len(straight.labels)))
        straight.type(line)
        broken.type(line)
        broken = Player(tmp_path / "b").resume("mine")
    assert broken.chronicle == straight.chronicle and len(straight.written("fight")) >= 2
    assert broken.game == straight.game


def test_a_roll_half_typed_is_kept(saves):
    Player(saves, save="mine", manual_dice=True).duel("panthan:name=Sel", "panthan:name=Gor").type(
        5
    )
    assert "Sel 5 Thrust · Gor 1 Parry" in Player(saves).resume("mine").type(1)


def test_resuming_gives_a_recap(saves):
    told = [entry.text for entry in begun(saves).chronicle if entry.kind in ("prose", "fighting")]
    recap = Player(saves).resume("mine").text
    assert "Chapter 1" in recap and told[-1] in recap


@pytest.mark.parametrize("delay", [0, 0.003, 0.011, 0.023])
def test_a_kill_loses_at_most_the_decision_in_hand(saves, tmp_path, delay):
    command = [
        sys.executable,
        "-m",
        "solo",
        "play",
        "--save",
        "mine",
        "--seed",
        "1",
        "--rules",
        "heroic",
        "--set",
        "danger=off",
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"1\n" * 500)
        game.stdin.flush()
        answered = 0
        while answered < 15:
            answered += game.stdout.readline().startswith(b"> 1")
        time.sleep(delay)
        game.kill()
        answered += game.stdout.read().count(b"> 1")
    survivor = Player(saves).resume("mine")
    kept = survivor.table.journal.snapshots[-1].number
    assert kept >= answered - 1
    assert survivor.chronicle == begun(tmp_path / "control", kept).chronicle


def test_a_full_disk_is_reported_and_play_goes_on_or_is_saved_elsewhere(
    saves, tmp_path, monkeypatch
):
    player, connect = begun(saves), savefile._connect

    def on_a_full_disk(path):
        opened = connect(path)
        if path.parent == saves:
            opened.thing.execute("PRAGMA max_page_count = 1")
        return opened

    monkeypatch.setattr(savefile, "_connect", on_a_full_disk)
    notices = [
        item.text
        for _ in range(8)
        for _ in [player.type("1")]
        for item in player.page
        if item.kind == "notice"
    ]
    assert len(notices) == 1 and "disk is full" in notices[0]
    assert Player(saves).resume("mine").game.saga.heroes
    player.type(f"save rescued in {tmp_path / 'other'}")
    assert Player(tmp_path / "other").resume("rescued").chronicle == player.chronicle


def test_a_folder_that_cannot_be_written_is_reported_and_caught_up_later(saves):
    saves.write_text("a file is in the way")
    player = Player(saves, save="mine").campaign("main")
    assert "Cannot write" in player.text
    player.play_on(6)
    saves.unlink()
    assert "Saving works again" in player.type("1")
    assert Player(saves).resume("mine").chronicle == player.chronicle


def test_two_programs_on_one_save_both_keep_their_game(saves):
    first, second = begun(saves), Player(saves).resume("mine")
    first.type("1")
    assert "goes on in the save 'mine-1'" in second.type("2")
    assert Player(saves).resume("mine").chronicle == first.chronicle
    assert Player(saves).resume("mine-1").chronicle == second.chronicle


def newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 2")


def foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE recipes (name)")


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (newer, "newer Barsoom"),
        (foreign, "not a Barsoom save"),
        (lambda path: path.write_bytes(b""), "not a Barsoom save"),
        (lambda path: os.truncate(path, 9000), "damaged"),
    ],
)
def test_a_bad_save_gets_a_message_and_is_left_untouched(saves, barsoom, spoil, message):
    begun(saves, 5)
    spoil(path := saves / "mine.barsoom")
    before = path.read_bytes()
    for command in ("play", "--save", "mine"), ("export", "mine"):
        status, _, err = barsoom(*command, typed=["1"])
        assert status == 1 and message in err
    assert barsoom("list", "saves").status == 0 and path.read_bytes() == before


def test_a_mutated_save_opens_whole_or_is_refused(saves):
    game = begun(saves, 6).game
    path, chance, refused = saves / "mine.barsoom", Stream("mutations"), 0
    original = path.read_bytes()
    for _ in range(150):
        mutated = bytearray(original)
        for _ in range(chance.choice((1, 3, 20))):
            mutated[chance.below(chance.choice((200, 4096, len(mutated))))] = chance.below(256)
        path.write_bytes(mutated)
        try:
            assert Player(saves).resume("mine").game.saga.campaign == game.saga.campaign
        except SaveError:
            refused += 1
    assert refused > 20


@pytest.mark.parametrize(
    "name", ["../out", "/tmp/out", "a/b", "..", "a\\b", "C:x", "NUL", "x" * 81]
)
def test_a_name_cannot_leave_the_folder(barsoom, tmp_path, name):
    assert barsoom("play", "--save", name, typed=["1"] * 3).status == 2
    assert not list(tmp_path.rglob("*.barsoom"))


def test_a_new_game_never_overwrites_an_old_one(saves):
    first = Player(saves).campaign("main")
    first.play_on(5)
    second = Player(saves, seed="2").campaign("main")
    assert "already a save" in second.type("save main-1")
    assert SaveFile(saves / "main-1.barsoom").read().entries == first.chronicle


@pytest.fixture
def toll(saves, tmp_path):
    write_starter_pack(folder := tmp_path / "tolls")
    Player(saves, save="mine", packs=[folder]).campaign("toll", HEROIC).type("one", "1", "dispute")
    return folder


def test_edited_content_does_not_disturb_a_fight(saves, toll):
    before = Player(saves).resume("mine").fight
    (toll / "fighters" / "keepers.yaml").write_text("toll_keeper: {noun: giant, hp: 500}")
    scenes = toll / "scenes" / "toll.yaml"
    scenes.write_text(scenes.read_text().replace("toll_duel", "toll_fight"))
    player = Player(saves).resume("mine")
    assert player.fight == before and "'toll_duel' is gone" in player.text
    player.play_on()
    assert player.game.saga.ending


def test_a_missing_pack_is_named(saves, toll, tmp_path):
    moved = toll.rename(tmp_path / "moved")
    with pytest.raises(SaveError, match="needs the pack 'tolls'"):
        Player(saves).resume("mine")
    assert Player(saves, packs=[moved]).resume("mine").fight


@pytest.mark.parametrize("name", ["format-1-duel", "format-1-war"])
def test_a_save_of_format_1_opens_whole_and_plays_on(saves, barsoom, name):
    saves.mkdir()
    shutil.copy(FIXTURES / f"{name}.barsoom", saves)
    player = Player(saves).resume(name)
    assert [hero.fighter.name for hero in player.game.saga.heroes] == ["Sel Dava", "Łucja 火"]
    assert name.endswith(player.fight.kind) and player.written("note") == ["Kept for ever."]
    assert "undone" in player.type("undo")
    while player.game.bout:
        player.type("1")
    assert "Kept for ever." in barsoom("export", name).out
