import pytest

from tests.player import Player


@pytest.fixture
def player(saves):
    player = Player(saves).campaign("freeplay")
    player.type("two", "Sel", "she", "Tan", "he")
    return player


def finish_the_fight(player):
    while player.game.bout:
        player.type("1")


def test_fights_are_staged_with_wounds_carried_until_a_rest(player):
    player.type('duel "thark:name=Zad Kor,hp=99" as tan at korad')
    finish_the_fight(player)
    assert "A duel in the plaza of Korad" in player.written("fight")
    tan = player.game.saga.heroes[1]
    assert tan.fighter.hp == 1
    player.type("rest The Next Day")
    assert (
        tan.fighter.hp == tan.fighter.max_hp
        and player.written("chapter")[-1] == "Chapter 2: The Next Day"
    )


@pytest.mark.parametrize(
    "line", ["skirmish guard guard with padwar", "war 600 500", "skirmish", "duel"]
)
def test_any_kind_of_fight_returns_to_the_table(player, line):
    player.type(line)
    finish_the_fight(player)
    assert player.game.saga.fights == 1 and player.prompt.question == "Your story."


def test_the_oracle_dice_draws_and_notes_go_in_the_journal_and_the_export(player, barsoom):
    player.type("set roll manual", "ask likely Is the <gate> watched?", 14, 2, "roll 2d6+1", 3, 4)
    player.type(
        "set roll auto", "draw name green she", "draw hook", "write She waited.", "note Ask Tan."
    )
    answer, roll, name, hook = player.written("oracle")
    assert answer.startswith("Is the <gate> watched? Yes. A twist: ")
    assert roll == "2d6+1 → 8 (3, 4)" and name.endswith("(she)") and len(hook) > 30
    book = barsoom("export", "freeplay-1").out
    assert all(text in book for text in (answer, "She waited.", "[Ask Tan.]", "Spared: nobody."))


@pytest.mark.parametrize(
    "line",
    [
        "duel nobody",
        "duel a b c",
        "duel guard guard guard",
        "war 5000000",
        "feat 6",
        "roll 0d6",
        "roll 999d6",
        "draw water",
        "duel as nobody",
    ],
)
def test_a_bad_line_is_refused_and_the_table_stays(player, line):
    player.type(line)
    assert player.errors and player.prompt.question == "Your story."


def test_a_recruit_joins_the_story_under_way(player):
    player.type("recruit", "Ulo", "they")
    assert len(player.game.saga.living) == 3 and player.prompt.question == "Your story."
