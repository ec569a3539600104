import re

import pytest

from solo.narration.markers import (
    LINE_BREAK,
    MANY,
    ONE,
    led_in,
    marker,
    named_at_the_start,
    with_a_pronoun,
)
from solo.narration.reference import Referrer, Voice
from solo.narration.story_grammar import Moment, StoryGrammar
from solo.packs.grammars import Line
from solo.rules.dice import Stream
from solo.rules.fighter import Look
from tests.builders import paragraph

SEL, GOR, TAN = Look("Sel", "she"), Look("Gor", "he"), Look("Tan", "he")
LINE = (
    "#a.do(try)# the point, and #b.do(turn)# it. #a.do(be)# tired, and #a.his# arm #one.v(shake)#."
)


def told(cast, *lines, **voice):
    grammar = StoryGrammar({}, Stream(1))
    moment = Moment({}, {"a": 0, "b": 1, "one": ONE, "many": MANY}, {})
    marked = LINE_BREAK.join(grammar.fill(line, moment) for line in lines)
    return paragraph(cast, marked, Voice(**voice))


@pytest.mark.parametrize(
    ("hero", "voice", "text"),
    [
        (SEL, {}, "Sel tried the point, and Gor turned it. Sel was tired, and her arm shook."),
        (
            SEL,
            {"person": "first", "tense": "present"},
            "I try the point, and Gor turns it. I am tired, and my arm shakes.",
        ),
        (
            SEL,
            {"person": "second"},
            "You tried the point, and Gor turned it. You were tired, and your arm shook.",
        ),
        (
            Look("Sel", "they"),
            {"tense": "present"},
            "Sel tries the point, and Gor turns it. Sel is tired, and their arm shakes.",
        ),
        (
            Look("the ape", "it", proper=False),
            {},
            "The ape tried the point, and Gor turned it. The ape was tired, and its arm shook.",
        ),
        (TAN, {}, "Tan tried the point, and Gor turned it. Tan was tired, and his arm shook."),
    ],
)
def test_one_template_serves_every_person(hero, voice, text):
    assert told([hero, GOR], LINE, **voice) == text


def test_after_two_men_have_acted_he_is_neither():
    text = told(
        [TAN, GOR],
        "#a.do(rush)#, and #b.do(cut)#.",
        "blood #one.v(run)# from #b.his# arm. #a.do(smile)#.",
    )
    assert text == "Tan rushed, and Gor cut. Blood ran from Gor's arm. Tan smiled."


def test_an_object_cannot_be_the_subject_so_it_may_be_a_pronoun():
    assert (
        told([TAN, GOR], "#b.do(slip)#, and #a.do(cut)# #b.him#.")
        == "Gor slipped, and Tan cut him."
    )


def test_an_epithet_that_two_share_is_never_used():
    cast = [
        TAN._replace(epithets=("the panthan",)),
        GOR._replace(epithets=("the panthan", "the jed")),
    ]
    text = told(cast, *["#a.do(cut)#.", "#b.do(cut)#."] * 7)
    assert text.index("Gor the jed") < text.index("The jed") and "panthan" not in text


@pytest.mark.parametrize(
    "name", ["Guard #2", "Kan [the Red]", "*star*", "de la Vor", "a. b", r"\1 #a#"]
)
def test_a_name_is_literal_even_at_the_start_of_a_sentence(name):
    assert told([Look(name), SEL], "#a.do(bow)#.") == f"{name} bowed."


def test_the_object_of_a_thing_is_named():
    text = told([TAN, GOR], "#b.do(slip)#.", "#a.do(lunge)#, and it #one.v(cost)# #b.him# dear.")
    assert text.endswith("Tan lunged, and it cost Gor dear.")


def test_a_possessive_after_the_other_has_been_named_is_a_name():
    text = told([TAN, GOR], "#a.do(cut)# at #b.his# arm, and #a.his# cheek #one.v(bleed)#.")
    assert text == "Tan cut at Gor's arm, and Tan's cheek bled."


def test_a_singular_they_is_used_only_where_it_cannot_mean_both():
    text = told(
        [Look("Sel", "they"), GOR],
        "#a.do(slip)#. #a.do(be)# up before #b.do(move)#, and #a.do(cut)#.",
    )
    assert text == "Sel slipped. They were up before Gor moved, and Sel cut."


def test_a_sentence_about_both_leaves_the_pronoun_to_neither():
    text = told(
        [TAN, GOR],
        "for all #a.his# skill, the gain #one.v(be)# a cut on #b.his# arm.",
        "#b.do(close)#.",
    )
    assert text.endswith("Gor's arm. Gor closed.")


def test_a_named_object_is_me_in_the_first_person():
    line = "the rest of #a.whom# #many.v(run)#, and in between #a.do(rest)#."
    assert told([SEL, GOR], line, person="first") == "The rest of me ran, and in between I rested."


def test_a_pronoun_waits_until_the_reader_can_tell_whose_it_is():
    unknown = "#a.do(cut)#, and #b.do(parry)#. #a.do(curse)#."
    known = "#a.do(raise)# #a.own# sword, and #b.do(raise)# #b.own# shield. #a.do(curse)#."
    assert told([SEL, GOR], unknown).endswith("Sel cursed.")
    assert told([SEL, GOR], known).endswith("She cursed.")


def test_it_is_not_a_beast_once_a_thing_has_been_the_subject():
    cast = [Look("the ape", "it", proper=False), GOR]
    text = told(cast, "#a.do(rear)#. #a.do(roar)#, and the sword #one.v(fall)#. #a.do(spring)#.")
    assert text == "The ape reared. It roared, and the sword fell. The ape sprang."


def test_a_placed_pronoun_gives_way_to_a_name_when_the_other_has_come_between():
    assert told([TAN, GOR], "#a.do(feel)# #b.his# point in #a.own# arm.") == (
        "Tan felt Gor's point in his arm."
    )
    assert told([TAN, GOR], "#a.do(slip)#, and #b.do(cut)# #a.own# arm.") == (
        "Tan slipped, and Gor cut his opponent's arm."
    )


def test_a_subject_is_not_named_again_in_its_own_clause():
    assert told([TAN, GOR], "#a.do(have)# #b.him# with #a.him#.") == "Tan had Gor with him."


def test_a_pronoun_may_point_forward_to_its_subject():
    assert (
        told([TAN, GOR], "Lifting #a.own# sword, #a.do(wait)#.") == "Lifting his sword, Tan waited."
    )


def test_an_epithet_relieves_a_name_and_holds_for_the_whole_sentence():
    cast = [TAN, Look("Gor Zakka", "he", epithets=("the dwar",))]
    once, twice = "#a.do(cut)#, and #b.do(parry)#.", "#b.do(cut)#, #a.do(parry)#, and #b.do(fall)#."
    assert told(cast, once, once, once).endswith("and the dwar parried.")
    assert told(cast, *[twice] * 3).endswith("The dwar cut, Tan parried, and the dwar fell.")


def test_somebody_with_no_name_is_described_in_full_once_in_a_paragraph():
    cast = [TAN, Look("the green lancer", people="green", proper=False)]
    line = "#a.do(cut)# at #b.whom#."
    assert told(cast, line, line) == "Tan cut at the green lancer. He cut at the lancer."


@pytest.mark.parametrize(("traded", "ending"), [(False, "on his arm."), (True, "on Tan's arm.")])
def test_when_both_are_hit_each_wound_names_its_victim(traded, ending):
    grammar = StoryGrammar({"wound": [Line("blood on #b.his# arm", (), "", 0)]}, Stream(1))
    moment = Moment({"traded": traded}, {"a": 1, "b": 0}, {})
    marked = grammar.fill("#a.do(cut)#. #b.do(turn)#. #wound#.", moment)
    assert paragraph([TAN, GOR], marked).endswith(ending)


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("As #a.his# sword #one.v(fall)#, #b.do(thrust)#.", "As Tan's sword fell, Gor thrust."),
        (
            "Having found a way in, #a.do(cut)# at #b.him#.",
            "Having found a way in, Tan cut at Gor.",
        ),
    ],
)
def test_a_pronoun_that_could_point_either_way_is_a_name(line, text):
    assert told([TAN, GOR], "#b.do(wait)#. #a.do(turn)#.", line).endswith(text)


def test_an_object_is_not_named_twice_in_one_clause():
    line = "#a.do(stand)# over #b.him# and #a.v(put)# a foot on #b.him#."
    assert told([TAN, GOR], line) == "Tan stood over Gor and put a foot on him."


def test_a_subject_struck_by_a_thing_is_not_named_again():
    line = "#a.do(be)# turning when #b.his# sword #one.v(take)# #a.him#."
    assert told([TAN, GOR], line) == "Tan was turning when Gor's sword took him."


def test_he_does_not_follow_a_subject_who_might_be_a_man():
    line = "#b.do(raise)# #b.own# sword. #a.do(be)# hurt by #b.whom#. #b.do(fall)#."
    assert told([SEL, GOR], line).endswith("Gor fell.")


@pytest.mark.parametrize(
    ("person", "pov", "text"), [("first", 0, "Gor and I"), ("second", 1, "You and Sel")]
)
def test_two_are_named_in_the_polite_order(person, pov, text):
    assert told([SEL, GOR], "#a.name# and #b.name#", person=person, pov=pov) == text


def test_a_name_does_not_open_three_sentences_running():
    lines = ["#a.do(cut)# at #b.whom#.", "#a.name# #a.v(miss)# #b.whom#.", "#a.do(curse)#."]
    assert told([TAN, GOR], *lines).endswith("Tan missed Gor. He cursed.")


def test_a_subject_carries_on_as_a_pronoun_if_the_other_is_named_again():
    first = "#a.do(drive)# #b.him# back."
    assert told([TAN, GOR], first, "#a.do(cut)# at #b.his# arm.").endswith("He cut at Gor's arm.")
    assert told([TAN, GOR], first, "#a.do(stumble)#.").endswith("Tan stumbled.")


def test_a_speaker_who_was_not_the_last_subject_is_named():
    first = "#a.do(raise)# #a.own# sword, and #b.do(drop)# #b.own# guard."
    assert told([SEL, GOR], first, '"Come," #a.do(say)#.').endswith('"Come," Sel said.')
    assert told([SEL, GOR], first, '"Come," #b.do(say)#.').endswith('"Come," he said.')


def test_it_does_not_follow_a_sentence_about_a_blade():
    cast = [Look("the ape", "it", proper=False), GOR]
    line = "The blade #one.v(bite)# #a.his# arm. #a.do(drip)#."
    assert told(cast, line) == "The blade bit the ape's arm. The ape dripped."


def test_a_name_just_given_is_not_insisted_on():
    assert told([TAN, GOR], *["#a.name# #a.v(wait)#."] * 3) == "Tan waited. He waited. Tan waited."


def test_a_possessive_does_not_follow_a_name_of_unknown_sex():
    line = "#b.do(raise)# #b.own# sword. Blood #one.v(run)# from #a.names# chest and #b.his# hip."
    assert told([SEL, GOR], line).endswith("Sel's chest and Gor's hip.")


def test_he_does_not_follow_a_plant_man():
    cast = [GOR, Look("the plant man", "it", proper=False)]
    lines = "#a.do(raise)# #a.own# sword.", "#b.do(leap)#, and #a.do(fall)#."
    assert told(cast, *lines).endswith("The plant man leaped, and Gor fell.")


def test_a_beast_has_its_own_name_after_scenery():
    cast = [GOR, Look("the thoat", "it", epithets=("the beast",), proper=False)]
    for blows in range(1, 4):
        lines = [*["#b.name# #b.v(kick)#."] * blows, "A banth roared.", "#b.do(charge)#."]
        assert told(cast, *lines).endswith("The thoat charged.")


@pytest.mark.parametrize(
    ("foe", "ending"), [(Look("the banth", "it", proper=False), "She fell."), (TAN, "Sel fell.")]
)
def test_in_a_crowd_a_pronoun_needs_everyone_near_to_be_ruled_out(foe, ending):
    lines = "#a.do(raise)# #a.own# sword.", "#b.do(spring)# at #a.whom#."
    assert told([SEL, foe, GOR, GOR], *lines, "#a.name# #a.v(fall)#.").endswith(ending)


def test_a_company_just_named_is_known_by_its_kind_unless_that_is_a_weapon():
    names = "the Thark riders", "the Ptarth swords", "the Ptarth rifles", "the Thark rifles"
    cast = [Look(name, "they", "unit", proper=False, plural=True) for name in names]
    line = "#a.name# #a.v(charge)# #b.whom#."
    assert told(cast, line, line).endswith("The riders charged the Ptarth swords.")


def test_a_beast_is_not_given_an_epithet_that_its_line_already_has():
    cast = [GOR, Look("the apt", "it", epithets=("the brute",), proper=False)]
    for blows in range(1, 4):
        lines = [*["#b.name# #b.v(rear)#."] * blows, "#a.do(cut)# #b.whom#, and the brute howled."]
        assert told(cast, *lines).endswith("Gor cut the apt, and the brute howled.")


def test_a_woman_just_named_among_men_is_she_even_where_a_line_asks_for_her_name():
    lines = "#a.do(raise)# #a.own# sword.", "Blood #one.v(run)# from #a.names# arm."
    text = told([SEL, GOR], *lines, "#a.name# #a.v(shake)# #a.himself#.")
    assert text.endswith("Blood ran from Sel's arm. She shook herself.")


def test_she_is_not_two_women_in_one_sentence():
    lines = "#a.do(raise)# #a.own# sword.", "#a.do(kill)# #b.whom# where #b.he# #b.v(lie)#."
    assert told([SEL, Look("Ula", "she")], *lines).endswith("Sel killed Ula where she lay.")


def test_he_does_not_follow_two_subjects_when_one_is_a_stranger():
    lines = "#a.do(raise)# #a.own# sword.", "#b.name# and #a.name# fought.", "#a.do(lunge)#."
    assert told([GOR, SEL], *lines).endswith("Gor lunged.")


def test_a_beast_in_a_herd_has_ever_shorter_titles():
    names = "the scarred wild thoat", "the young wild thoat", "the rangy wild thoat"
    herd = [Look(name, "it", epithets=("the thoat", "the beast"), proper=False) for name in names]
    text = told([herd[0], GOR, *herd[1:]], *["#b.do(cut)# at #a.whom#."] * 3)
    assert re.findall("at ([^.]+)", text) == ["the scarred thoat", "the thoat", "the beast"]


def test_one_just_named_alone_is_not_named_again():
    lines = "#a.do(cut)# at #b.him#.", "#b.do(grunt)#, and #b.v(shake)# #b.own# head."
    assert told([GOR, TAN], *lines, "#b.name# would have fallen.").endswith(
        "Tan grunted, and shook his head. He would have fallen."
    )


def test_a_line_can_be_made_to_open_with_a_name():
    grammar = StoryGrammar({}, Stream(1))
    moment = Moment({}, {"a": 0, "b": 1}, {})
    first, second = (
        grammar.fill(line, moment)
        for line in ("#a.do(pierce)# #b.names# arm.", "#a.do(sink)# under #b.names# dagger.")
    )
    text = paragraph([GOR, TAN], first + LINE_BREAK + named_at_the_start(second))
    assert text == "Gor pierced Tan's arm. Gor sank under Tan's dagger."
    assert "He sank" in paragraph([GOR, TAN], first + LINE_BREAK + second)


def test_a_long_epithet_is_shortened_once_it_is_known():
    killer = Look("Tan", "he", epithets=("the master assassin", "the assassin"))
    text = told([GOR, killer], *["#a.do(cut)#, and #b.do(parry)#."] * 4)
    assert text.count("the master assassin") == 1
    assert "the assassin parried" in text


def test_a_company_keeps_its_banner_unless_it_was_in_the_last_line():
    names = "the Ptarth lancers", "the Thark rifles", "the Thark lancers", "the Ptarth guards"
    cast = [Look(name, "they", proper=False, plural=True) for name in names]
    text = told(cast, "#a.do(charge)# #b.whom#.", "#b.name# #b.v(fire)# on #a.whom#.")
    assert text.endswith("The rifles fired on the lancers.")
    lines = "#a.do(charge)# #b.whom#.", "#b.do(waver)#.", "#b.name# #b.v(fire)# on #a.whom#."
    assert told(cast, *lines).endswith("fired on the Ptarth lancers.")


def test_of_two_one_pronoun_tells_the_other():
    line = "#b.do(cut)# at #a.whom# with #b.own# sword. #a.do(wait)#."
    assert told([SEL, GOR], line).endswith("his sword. She waited.")
    assert told([SEL, GOR, TAN], line).endswith("his sword. Sel waited.")


def test_it_is_not_a_beast_once_a_thing_has_been_mentioned():
    cast = [GOR, Look("the banth", "it", proper=False)]
    line = "#a.do(lure)# #b.him# on, #a.v(reverse)# the blade, and #a.v(drop)# #b.him#."
    assert told(cast, line).endswith("reversed the blade, and dropped the banth.")


def test_he_might_be_taken_for_a_kaldane():
    cast = [GOR, Look("Hruun", "it", people="kaldane")]
    lines = "#a.do(raise)# #a.own# sword.", "#b.do(fight)# #a.whom#.", "#a.do(win)#."
    assert told(cast, *lines).endswith("Hruun fought Gor. Gor won.")


def test_a_shared_pronoun_does_not_reach_back_over_an_empty_sentence():
    assert told([TAN, GOR], "#b.do(wait)#. #a.do(turn)#. Dust rose. #a.do(cut)#.").endswith(
        "Dust rose. Tan cut."
    )


def test_a_name_that_drums_gives_way_to_each_stand_in_once():
    text = told([TAN, GOR], *["#b.do(parry)#, and #a.do(cut)# at #b.names# arm."] * 12)
    for stand_in in "his opponent's", "the other's", "his antagonist's":
        assert text.count(stand_in) == 1


def test_a_stand_in_is_not_followed_by_the_name_as_though_they_were_two():
    line = "#a.do(twist)#, but blood from #b.names# flank #one.v(darken)# #b.names# harness."
    assert "opponent's flank" not in told([TAN, GOR], *[line] * 4)


def test_a_lead_in_does_not_cost_a_pronoun():
    first = "#a.do(cut)#, but #b.do(raise)# #b.own# guard."
    second = "#b.do(lunge)#, and #a.do(duck)#."
    assert told([GOR, SEL], first, led_in("Then", second)).endswith(
        "Then she lunged, and he ducked."
    )


def test_a_description_is_cut_short_once_it_is_known():
    noble = Look("the Lotharian noble", people="lotharian", proper=False)
    thoat = Look("the wild thoat", "it", people="", epithets=("the thoat",), proper=False)
    line = "#a.do(cut)# at #b.whom#."
    assert told([TAN, noble], line, line).endswith("He cut at the noble.")
    assert told([TAN, thoat], *[line] * 4).count("wild") == 1


def test_a_kaldane_in_a_crowd_is_introduced_once():
    king = Look("Hruun", "it", people="kaldane", epithets=("the kaldane",))
    line = "#a.do(cut)# at #b.whom#."
    assert told([TAN, king, GOR, SEL], *[line] * 4).count("Hruun the kaldane") == 1


def test_he_does_not_follow_a_man_who_is_not_in_the_cast():
    line = "#a.do(raise)# #a.own# sword, and the {} fell. #a.do(wait)#."
    assert told([GOR, SEL], line.format("tower")).endswith("He waited.")
    assert told([GOR, SEL], line.format("governor")).endswith("Gor waited.")


def test_a_speaker_is_named_if_the_last_sentence_had_two_who_might_speak():
    lines = "#a.do(raise)# #a.own# sword and #a.v(cut)# #b.names# arm.", '"Come," #a.do(say)#.'
    assert told([TAN, GOR], *lines).endswith('"Come," Tan said.')


def test_a_beast_is_which():
    cast = [GOR, Look("the banth", "it", proper=False)]
    assert told(cast, "#a.do(cut)# #b.whom#, who #b.v(roar)#.").endswith("banth, which roared.")


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("While #a.do(wait)#, #b.do(lunge)#.", "While Tan waited, Gor lunged."),
        ("#a.do(be)# grazed.", "Tan was grazed."),
    ],
)
def test_even_a_name_that_drums_is_kept_if_he_would_be_taken_for_the_other(line, text):
    lines = "#a.do(cut)# at #b.whom#.", "#a.name# #a.v(wound)# #b.whom#."
    assert told([TAN, GOR], *lines, line).endswith(text)


CROWD = [GOR, SEL, TAN, Look("the banth", "it", proper=False)]


@pytest.mark.parametrize(
    ("cast", "lines", "ending"),
    [
        (
            CROWD,
            ["#a.do(fell)# #b.whom#.", "#a.name# #a.v(stand)# over #b.whom# and #a.v(wait)#."],
            "stood over her and waited.",
        ),
        (
            [GOR, TAN, *CROWD[1::2]],
            ["#a.do(fell)# #b.whom#.", "#a.he# #a.v(stand)# over #b.whom#."],
            "He stood over Tan.",
        ),
        (
            CROWD[::-1],
            ["#a.do(fell)# #b.whom#.", "#b.name# #b.v(try)# to rise."],
            "He tried to rise.",
        ),
        (
            CROWD,
            ["#a.do(fell)# #b.whom#.", "Dust rose.", "#a.name# #a.v(stand)# over #b.whom#."],
            "Gor stood over Sel.",
        ),
    ],
)
def test_in_a_crowd_one_who_is_still_in_view_is_not_named_again(cast, lines, ending):
    assert told(cast, *lines).endswith(ending)


def test_a_lead_in_is_not_taken_for_the_last_of_the_cast():
    cast = [
        GOR,
        Look("the tall raider", "she", proper=False),
        SEL,
        Look("the young raider", "she", proper=False),
    ]
    hit = f"{marker(0, 'name')} hit {marker(1, 'whom')}."
    marked = LINE_BREAK.join([hit, led_in("Then", f"{marker(2, 'name')} hit {marker(1, 'whom')}.")])
    assert paragraph(cast, marked).endswith("Then Sel hit the raider.")


@pytest.mark.parametrize(("first", "ending"), [(SEL, "He spat."), (TAN, "Gor spat.")])
def test_a_name_that_closes_one_sentence_does_not_open_the_next(first, ending):
    text = told([first, GOR], "#a.name# had hardly spoken when #b.do(draw)#.", "#b.do(spit)#.")
    assert text.endswith(ending)


@pytest.mark.parametrize(
    ("other", "title"), [("the padwar", "The odwar"), ("the odwar of Kaol", "Tan")]
)
def test_a_rank_is_used_without_its_realm_unless_the_other_has_it_too(other, title):
    cast = [
        Look("Gor", "he", epithets=(other,)),
        Look("Tan", "he", epithets=("the odwar of Okar",)),
    ]
    text = told(cast, *["#b.do(cut)#, and #a.do(duck)#."] * 3)
    assert text.split(". ")[-1].startswith(title + " cut")


def test_the_only_other_person_in_my_story_needs_no_introduction_to_be_she():
    lines = "#b.do(cut)#, and #a.do(duck)#.", "#a.do(lunge)#, but #b.do(be)# ready."
    assert told([GOR, SEL], *lines, person="first").endswith("I lunged, but she was ready.")


def test_he_does_not_follow_hard_on_another_mans_wound():
    lines = (
        "#a.name# #a.v(feint)#, and #b.name# #b.v(cut)#.",
        "#a.name# #a.v(bleed)#, but the worst stroke #one.v(find)# #b.names# arm.",
        "#a.do(waver)#.",
    )
    assert told([GOR, TAN], *lines).endswith("Gor wavered.")


def test_in_a_crowd_nobody_is_first_she_as_the_owner_of_a_wound():
    cast = [GOR, Look("the guard", "she", proper=False), SEL, TAN]
    lines = "#a.do(lift)# #a.own# sword.", "#b.do(hit)# #a.him#.", "#a.do(cut)# #b.his# thigh."
    assert told(cast, *lines).endswith("the guard's thigh.")


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("#b.do(hit)# #a.whom#, who #a.v(totter)#.", "Gor hits me, and I totter."),
        (
            "#b.do(hit)# #a.whom#, who #a.v(be)# down, and #b.v(run)#.",
            "Gor hits me, who am down, and runs.",
        ),
    ],
)
def test_what_befalls_me_is_told_in_a_clause_of_my_own(line, text):
    assert told([SEL, GOR], line, person="first", tense="present") == text


def test_the_third_person_in_a_sentence_is_named():
    cast = [GOR, TAN, Look("the calot", "it", proper=False), SEL]
    gor, tan = marker(0, "name"), marker(1, "name")
    shot = f"{gor} shot at {marker(2, 'whom')}, and the bolt {marker(ONE, 'v', 'hit')} "
    lines = [f"{tan} held {marker(2, 'whom')}.", f"{shot}{marker(1, 'whom')}."]
    assert paragraph(cast, LINE_BREAK.join(lines)).endswith("the bolt hit Tan.")


def test_the_subject_of_a_sentence_is_not_named_again_as_its_object():
    calots = [Look(f"the {mark} calot", "it", proper=False) for mark in ("squat", "lean")]
    squat, sel = marker(0, "name"), marker(3, "name")
    reeling = f"{squat} reeled from {marker(2, 'names')} attack when {sel} hit {marker(0, 'him')}."
    text = paragraph([*calots, GOR, SEL], f"{marker(1, 'name')} ran.{LINE_BREAK}{reeling}")
    assert text.endswith("when Sel hit it.")


def test_one_who_only_owned_a_wound_is_named_on_speaking():
    gor, tan = marker(0, "name"), marker(1, "name")
    lines = [
        f"{tan} crossed {marker(1, 'own')} feet. {gor} thrust.",
        f"The blade {marker(ONE, 'v', 'scrape')} {marker(1, 'his')} arm.",
        f'"Come," {tan} said.',
    ]
    text = paragraph([GOR, Look("Tan", "he")], LINE_BREAK.join(lines))
    assert text.endswith('"Come," Tan said.')


def test_a_beast_has_its_epithets_in_turn_across_paragraphs():
    banth = Look("the banth", "it", "banth", "beast", ("the brute", "the beast"), proper=False)
    referrer = Referrer([GOR, banth], Voice())
    blows = LINE_BREAK.join([f"{marker(0, 'name')} cut {marker(1, 'him')}."] * 2)
    endings = [referrer.lines(blows)[-1].text.split()[-1] for _ in range(2)]
    assert endings == ["brute.", "beast."]


@pytest.mark.parametrize(
    ("second", "joint", "text"),
    [
        ("the squat calot", " and ", "The gaunt calot and the squat one"),
        ("the one-eyed calot", " and ", "The gaunt calot and the one-eyed calot"),
        ("the squat calot", "." + LINE_BREAK, "The gaunt calot. The squat calot"),
    ],
)
def test_a_kind_is_not_said_twice_in_one_line(second, joint, text):
    calots = [Look(name, "it", proper=False) for name in ("the gaunt calot", second)]
    marked = marker(2, "name") + joint + marker(3, "name")
    assert paragraph([GOR, SEL, *calots], marked) == text


def test_an_exclamation_does_not_make_its_speaker_a_stranger():
    lines = [f"{marker(1, 'do', 'fidget')}.", f'"Come on!" {marker(1, "do", "shout")}.']
    text = paragraph([GOR, SEL], LINE_BREAK.join(lines))
    assert text == 'Sel fidgeted. "Come on!" she shouted.'


def test_one_who_was_last_only_the_owner_of_a_wound_is_named_again():
    lines = "#a.do(parry)#.", "#a.do(slip)#.", "A cut #one.v(open)# #a.his# arm.", "#a.do(lunge)#."
    assert told([GOR, TAN], *lines).endswith("Gor lunged.")


def test_in_a_crowd_a_subject_keeps_a_pronoun_that_has_just_been_shown():
    lines = (
        "#a.do(swing)# #a.own# axe, and #a.v(fell)# #b.whom#.",
        '"Yield," #a.name# #a.v(say)#.',
    )
    assert told([GOR, SEL, TAN, Look("Ana", "she")], *lines).endswith('"Yield," he said.')


def test_two_companies_in_one_line_share_their_banner():
    names = "Thark riders", "Thark lancers", "Helium guards", "Helium rifles"
    cast = [Look(f"the {name}", "they", proper=False, plural=True) for name in names]
    assert told(cast, "#a.name# and #b.name# ran.") == "The Thark riders and the lancers ran."


def test_a_wounding_is_not_followed_by_a_pronoun_that_suffers():
    lines = "#a.do(pierce)# #b.names# arm.", "#a.do(sway)# under #b.names# dagger."
    assert told([GOR, TAN], *lines) == "Gor pierced Tan's arm. Gor swayed under Tan's dagger."


def test_one_owner_is_not_named_twice_in_a_sentence():
    line = "#a.do(beat)# down #b.names# guard and #a.v(tear)# #b.names# breast."
    assert told([GOR, TAN], line) == "Gor beat down Tan's guard and tore his opponent's breast."


def test_words_are_given_to_one_who_has_just_had_the_only_pronoun():
    lines = "#a.names# point #one.v(be)# as steady as #a.own# eyes.", '"Come," #a.do(say)#.'
    assert told([SEL, GOR], *lines).endswith('"Come," she said.')


def test_among_beasts_a_persons_pronoun_is_never_in_doubt():
    banths = [Look(f"the {mark} banth", "it", proper=False) for mark in ("lean", "old", "grey")]
    lines = "#a.do(fell)# #b.whom#.", "#a.do(hang)# over #b.names# body."
    assert told([banths[0], GOR, *banths[1:]], *lines).endswith("over his body.")


def test_the_last_of_a_kind_needs_no_mark_once_the_other_is_out_of_mind():
    cast = [Look(f"the {mark} raider", "he", proper=False) for mark in ("tall", "young")]
    lines = [f"{marker(who, 'name')} ran." for who in (0, 1, 2, 1)]
    referrer = Referrer([*cast, SEL, GOR], Voice())
    printed = referrer.lines(LINE_BREAK.join(lines), gone=[0])
    assert [line.text for line in printed[1::2]] == ["The young raider ran.", "The raider ran."]


def test_a_bare_label_is_not_used_when_its_last_owner_was_another():
    cast = [Look(f"the {mark} raider", "he", proper=False) for mark in ("tall", "young")]
    lines = [f"{marker(who, 'name')} ran." for who in (1, 0, 2, 3, 1)]
    printed = Referrer([*cast, SEL, GOR], Voice()).lines(LINE_BREAK.join(lines), gone=[0])
    assert printed[-1].text == "The young raider ran."


def test_a_beast_has_no_second_epithet_in_a_line_that_gives_it_one():
    banth = Look("the banth", "it", "banth", "beast", ("the brute", "the beast"), proper=False)
    lines = "#a.do(cut)# #b.whom#.", "#a.do(jab)# at #b.whom#, and the brute sprang."
    assert told([GOR, banth], *lines).endswith("at the banth, and the brute sprang.")


def test_only_a_mark_stands_before_one():
    hands = [Look(f"the {mark} deck hand", "he", proper=False) for mark in ("tall", "lean")]
    line = f"{marker(2, 'name')} hit {marker(0, 'whom')}, and {marker(0, 'name')} and Gor fell."
    assert "deck one" not in paragraph([*hands, GOR, SEL], line)


@pytest.mark.parametrize(("rest", "start"), [(" bowed.", "He"), (", smiling, bowed.", "Gor")])
def test_a_pronoun_is_forced_only_where_one_can_stand(rest, start):
    assert paragraph([GOR, SEL], with_a_pronoun(marker(0, "name") + rest)) == start + rest
