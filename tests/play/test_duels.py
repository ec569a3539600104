import pytest

from solo.rules.house import CLASSIC, HEROIC
from tests.player import Player

SEL, GOR = "panthan:name=Sel,pronouns=she,hp=16", "panthan:name=Gor,pronouns=he,hp=16"
PARRY, WITHDRAW, FLURRY, FEINT, THRUST, SLASH, DEFEND, EIGHT = range(1, 9)


@pytest.fixture
def rolling(saves):
    """A duel in which the test types the dice."""
    return lambda *fighters, **more: Player(saves, manual_dice=True).duel(*fighters, **more)


def test_routine_turns_run_on_to_a_real_decision(rolling):
    player = rolling(SEL, GOR)
    player.type(PARRY, THRUST, WITHDRAW, FEINT, EIGHT, SLASH)
    assert player.fight.turn == 3 and "You have an Eight" in player.prompt.question
    assert player.prompt.picks[0].detail == "deal d6, take d3"


def test_play_pauses_once_when_the_next_blow_could_be_the_last(rolling):
    player = rolling("panthan:hp=9", GOR)
    player.type(FEINT, THRUST, 3)
    assert "6 hit points, and the next turn could deal 6" in player.prompt.question
    player.type("", FEINT, SLASH, 1)
    assert player.prompt.question.endswith("roll a d8 for move.")
    player.type(WITHDRAW, PARRY)
    assert player.labels == ["Stay", "Flee", "Surrender"]


def test_surprises_say_their_cause(rolling):
    player = rolling(SEL + ",demoralized=true", GOR)
    assert "the Feint unbalances Sel, who loses the next turn" in player.type(PARRY, FEINT)
    assert "unbalanced, so no move" in player.type(SLASH, 1, 2)
    assert "an extra d6 on the demoralized" in player.text
    assert "halved by the Withdraw" in player.type(EIGHT, THRUST, "flee", 4, 4)


def test_why_gives_the_last_result_die_by_die(rolling):
    player = rolling(SEL, GOR)
    player.type(THRUST, DEFEND, 5, 2, 4)
    assert "Sel, d6 for contest: 5\nGor, d6 for contest: 2\nSel, d6 for damage: 4" in player.type(
        "why"
    )


def test_m2_morale_can_be_rolled_at_any_time_and_spent_by_hand(rolling):
    player = rolling(SEL + ",morale=2", GOR)
    player.type("orders morale ask", EIGHT, THRUST, "morale all", 2, 3, "feint", 4)
    assert player.labels == ["Take it", "Spend 1", "Spend 2", "Spend 3", "Spend 4"]
    assert "Sel 16→15, morale cancels 3" in player.type("spend 3")


def test_step_mode_stops_before_every_turn(saves):
    player = Player(saves)
    player.lobby.launch.settings.override("step", "on")
    player.duel("panthan:hp=99", "panthan:hp=99")
    turns = []
    for _ in range(12):
        turns += [player.fight.turn] * (player.labels == ["Next turn"])
        player.type("")
    assert turns == list(range(len(turns))) and len(turns) > 5


def test_d10_two_players_each_decide_and_picks_are_secret(saves):
    player = Player(saves).duel(SEL, GOR, house=HEROIC, players=2)
    assert player.prompt.secret and player.prompt.question.startswith("Gor to choose")
    assert not player.type("1")
    assert (
        player.prompt.question.startswith("Sel to choose") and "signs" not in player.prompt.question
    )


def test_tells_are_prose_and_a_setting_spells_them_out(saves):
    player = Player(saves).duel(SEL, "panthan:policy=reckless", house=HEROIC)
    assert player.written("tell") and "The signs say" in player.prompt.question
    player.type("set tells prose")
    assert "signs" not in player.prompt.question
    assert Player(saves).lobby.launch.settings["tells"] == "prose"


@pytest.mark.parametrize(
    "command",
    [
        "help",
        "rules duel",
        "status",
        "why",
        "odds",
        "hint",
        "journal",
        "set",
        "orders",
        "nonsense",
        "99",
    ],
)
def test_looking_never_moves_the_dice(saves, command):
    player = Player(saves).duel("panthan:hp=5", "panthan:hp=3", house=HEROIC)
    player.type("1")
    before = repr(player.game)
    assert player.type(command)
    assert repr(player.game) == before


def test_a_typo_gets_a_suggestion(saves):
    player = Player(saves).duel(SEL, GOR, house=HEROIC)
    assert "Did you mean 'surrender'?" in player.type("surender")


def test_undo_keeps_the_dice_but_the_foe_picks_again(saves):
    player = Player(saves).duel(SEL, "panthan:hp=16,policy=wary", house=HEROIC)
    hands, picks = [seat.hand for seat in player.fight.seats], set()
    for _ in range(25):
        player.type("1", "undo")
        assert [seat.hand for seat in player.fight.seats] == hands and not player.written(
            "fighting"
        )
        picks.add(player.fight.seats[1].pick)
    assert len(picks) > 1


def test_undo_keeps_notes_and_ironman_has_none(saves):
    player = Player(saves).duel(SEL, GOR, house=HEROIC)
    player.type("1", "note He drops his #shoulder#.", "undo")
    assert player.written("note") == ["He drops his #shoulder#."]
    assert "no undo" in Player(saves, ironman=True).duel(SEL, GOR, house=HEROIC).type("1", "undo")


def test_a_finished_fight_can_be_retold_or_fought_again(saves):
    player = Player(saves, seed="7").duel(SEL, GOR)
    while player.labels[0] != "Done":
        player.type("1")
    assert "Seed 7" in player.text and len(player.type("retell").split()) > 200
    player.type("rematch")
    assert len(player.written("fight")) == 2 and player.game.quick_seed == "7"


def test_two_eights_from_the_hand_are_explained_before_the_next_choice(rolling):
    player = rolling(SEL, GOR, house=CLASSIC._replace(phrases=True))
    player.type(*[EIGHT] * 8, EIGHT, PARRY)
    assert player.prompt.question.startswith("You both played an Eight")
