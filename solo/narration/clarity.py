"""Whether a reader would take a pronoun for the right person. A case is "he", "him" or "his"."""

from solo.narration.attention import GENDERED, Attention

_PRONOUNS_IN_A_ROW = 7
_PRONOUNS_IN_A_CROWD = 4
_CLOSING_WORDS = 2


def is_clear(reader: Attention, who: int, case: str, plural: bool, follows_verb: bool) -> bool:
    if who not in reader.named:
        return False
    if case == "he" and (_is_drumming(reader, who) or was_just_named(reader, who)):
        return True
    if case == "he" and _closed_the_last_sentence(reader, who):
        return True
    if reader.pronouns[who] == "it" and _might_be_a_thing(reader, who, case):
        return False
    if case == "him" and _is_bound(reader, who, follows_verb):
        return True
    return not _misleads(reader, who, case, plural) and _beats_rivals(
        reader, who, case, follows_verb
    )


def is_near(reader: Attention, who: int, case: str) -> bool:
    """The looser test, for a pronoun that the writer placed: "Gor felt Tan cut his arm"."""
    if who not in reader.named or (case == "he" and _is_unexpected(reader, who)):
        return False
    last = reader.last_sentence
    twins = {n for n in last.subjects if reader.as_pronoun[n]}.intersection(_rivals(reader, who))
    if twins and case == "he" and not reader.sentence.people:
        return False  # "He waited, but Gor had had enough. He"
    near = reader.subject, reader.mentioned, reader.sentence.governing
    return who in near or not _rivals(reader, who)


def is_one_of_several(reader: Attention, who: int, case: str) -> bool:
    """ "Gor and Sel hit Ana. Ana felled him" is a puzzle, and so is a new "her" among old."""
    sentence = reader.sentence
    rest = reader.last_sentence.people - sentence.people - {who}
    persons = any(reader.pronouns[other] in GENDERED for other in rest)
    taken = any(reader.pronouns[other] == reader.pronouns[who] for other in reader.unnamed)
    mistaken = taken and who not in reader.known and reader.pronouns[who] in GENDERED
    is_an_object = reader.is_crowded and case == "him" and who not in sentence.people
    return is_an_object and (persons or mistaken)


def was_just_named(reader: Attention, who: int) -> bool:
    """The last sentence had this one for its subject, by name, and nobody else in it."""
    alone = reader.last_sentence.people == {who} and not reader.sentence.people
    by_name = who in reader.last_sentence.by_name
    named = by_name and who == reader.subject == reader.last_sentence.sole_subject
    return alone and (_is_drumming(reader, who) or (named and reader.pronouns[who] in GENDERED))


def _closed_the_last_sentence(reader: Attention, who: int) -> bool:
    """ "Sel had hardly spoken when Gor drew. He", if Sel is no man."""
    own, others = reader.pronouns[who], reader.last_sentence.people - {who}
    by_name = who == reader.subject == reader.mentioned and not reader.named[who]
    at_the_end = reader.words_since <= _CLOSING_WORDS and not reader.sentence.people
    rivalled = any(reader.pronouns[n] == own or n in reader.manlike for n in others)
    plain = own in GENDERED and not (reader.last_sentence.couple or reader.is_crowded)
    return by_name and at_the_end and plain and not rivalled and reader.is_at_hand(who)


def _might_be_a_thing(reader: Attention, who: int, case: str) -> bool:
    """ "Gor reversed the blade, and dropped it", or "His parry was good, but it came over"."""
    sentence = reader.sentence
    if case == "he" and who not in sentence.people:
        return bool(sentence.people and not sentence.subjects)
    return case == "him" and sentence.past_a_noun


def _is_drumming(reader: Attention, who: int) -> bool:
    """One who has led two sentences running is the subject of a third."""
    unrivalled = who == reader.sole_subject or reader.last_sentence.people == {who}
    overtaken = reader.latest[reader.pronouns[who]] != who
    if overtaken and (reader.is_crowded or reader.last_sentence.about_a_thing):
        return False  # "Gor was cut, but the worst stroke found Tan's arm. He"
    last = reader.last_sentence
    if who not in last.principals | last.agents and reader.pronouns.count(reader.pronouns[who]) > 1:
        return False  # "One stroke laid Gor's arm open. He"
    running = unrivalled and reader.is_at_hand(who) and reader.leading[-2:] == [who, who]
    return running and not reader.sentence.people and reader.pronouns[who] in GENDERED


def is_unmistakable(reader: Attention, who: int) -> bool:
    """Just named, with nobody near who could take the pronoun: a woman alone among banths."""
    near = reader.sentence.people | reader.last_sentence.people
    persons = any(reader.pronouns[other] != "it" for other in near - {who})
    if persons and _is_anothers_clause(reader, who):
        return False
    if reader.is_crowded and persons and not reader.sentence.people and who != reader.sole_subject:
        return False
    return who in near and reader.named.get(who) == 0 and reader.stands_out(who, near)


def is_still_in_view(reader: Attention, who: int, case: str, comes_again: bool) -> bool:
    """In a crowd: "Gor felled Sel. He stood over her", or "Sel was reeling when Gor hit her"."""
    last, sentence = reader.last_sentence, reader.sentence
    again = who in sentence.principals
    if reader.pronouns[who] not in GENDERED or reader.named.get(who, 0) >= _PRONOUNS_IN_A_CROWD:
        return False
    if not again and (who not in last.principals or last.couple):
        return False
    if not again and len(sentence.people) > 1:
        return False  # "Gor shot at the calot, and the bolt hit him"
    near = (sentence.people | last.people) - {who}
    among_beasts = all(reader.pronouns[n] == "it" and n not in reader.manlike for n in near)
    if not again and case == "his" and among_beasts and who in last.principals:
        return True  # "The banth felled Gor. It stood over his body"
    if not again and case == "his" and who not in reader.known and sentence.people:
        return False  # "The guard hit Gor. Gor put his point into her thigh"
    is_a_stranger = not again and who not in reader.known
    if is_a_stranger and case == "him" and last.people - sentence.people - {who}:
        return False  # "The spy shot Tan. Gor hit her"
    if not again and case == "he" and _keeps_the_pronoun(reader, who):
        return True
    if not again and case == "he":  # "The banth felled Sel. She tried to rise"
        beasts = {n for n in last.people - reader.manlike if reader.pronouns[n] == "it"}
        return not sentence.people and last.people - beasts == {who} and bool(beasts)
    if not sentence.people and who != last.sole_subject:
        return False
    if case == "him" and who == sentence.governing:
        return False  # left to the rules that tell "Gor hit Gor" from "Gor had Tan with him"
    others = (sentence.principals | sentence.agents) - {who} if again else near
    return all(_gives_way(reader, other, who, case, comes_again) for other in others)


def _keeps_the_pronoun(reader: Attention, who: int) -> bool:
    """ "Gor swung his sword, and felled Sel. He", if Sel is no man."""
    last, own = reader.last_sentence, reader.pronouns[who]
    others = last.principals - {who}
    rivalled = any(reader.pronouns[n] == own or n in reader.manlike for n in others)
    shown = who in last.unnamed and who == last.sole_subject and not reader.as_pronoun[who]
    return shown and not (rivalled or reader.sentence.people)


def _gives_way(reader: Attention, other: int, who: int, case: str, comes_again: bool) -> bool:
    """Whether `other`, who is in the reader's mind too, has no claim to the pronoun."""
    sentence = reader.sentence
    doer = sentence.doer
    acts_on_who = case == "him" and other == doer
    if reader.pronouns[other] == reader.pronouns[who]:
        named = other not in sentence.unnamed or who in sentence.principals
        return acts_on_who and named and not comes_again
    if reader.pronouns[other] not in GENDERED:
        no_man = other not in reader.manlike or reader.pronouns[who] == "she"
        return acts_on_who or no_man or who in sentence.unnamed
    if case == "his" and other == doer and other not in reader.known:
        return False  # "Sel fell with his cut across her side"
    return acts_on_who or other in reader.known or (who in reader.known and other == doer)


def carries_on(reader: Attention, who: int, named_later: set[int]) -> bool:
    """ "Gor drove Tan back. He cut at Tan's arm": the same subject, and the other ruled out."""
    last = reader.last_sentence
    if last.sole_subject != who or last.about_a_thing or who not in reader.named:
        return False
    others = last.people - {who}
    if reader.is_crowded and reader.pronouns[who] in GENDERED and not reader.sentence.people:
        only_owners = others.isdisjoint(last.principals | last.unnamed)
        twins = any(reader.pronouns[other] == reader.pronouns[who] for other in others)
        if only_owners and not reader.as_pronoun[who] and (who in reader.known or not twins):
            return True  # "Sel flinched from Tan's blade. She"
    if reader.is_crowded and who not in reader.known:
        return False
    if any(reader.pronouns[other] == reader.pronouns[who] for other in others & last.unnamed):
        return False  # "Gor nicked him. He" would be the same "him"
    if reader.pronouns[who] == "they" and any(reader.pronouns[n] == "they" for n in others):
        return False  # one company's rout is too easily taken for the other's
    fresh = not reader.as_pronoun[who] and reader.subject == who
    return fresh and reader.pronouns[who] != "it" and bool(others) and others <= named_later


def _is_bound(reader: Attention, who: int, follows_verb: bool) -> bool:
    """Nobody writes "Gor had Tan with Gor", or "Gor stood over Tan and killed Tan"."""
    sentence = reader.sentence
    if who not in sentence.people:
        return False
    if sentence.governing is None:  # "Gor was turning when Tan's sword took him"
        return set(sentence.subjects) == {who}
    if who == sentence.governing:
        return not follows_verb
    return len(sentence.people) <= 2 or sentence.subjects == [who, sentence.governing]


def _misleads(reader: Attention, who: int, case: str, plural: bool) -> bool:
    """Whether the pronoun would go astray even though nobody else has it."""
    pronoun = reader.pronouns[who]
    if pronoun in GENDERED:
        return (
            _is_stranger(reader, who, case)
            or (case == "his" and _is_anothers_clause(reader, who))
            or (case in ("he", "his") and _is_unexpected(reader, who))
            or (case == "he" and pronoun == "he" and reader.subject in reader.manlike)
            or (case != "him" and _is_overshadowed(reader, who))
        )
    if pronoun == "they" and not plural and case != "his" and reader.mentioned != who:
        return True  # once anyone else has been mentioned, "they" would mean both
    return not _outranks_things(reader, who, case)


def _beats_rivals(reader: Attention, who: int, case: str, follows_verb: bool) -> bool:
    pronoun, rivals = reader.pronouns[who], _rivals(reader, who)
    if not rivals:
        return case != "he" or reader.named[who] < _PRONOUNS_IN_A_ROW
    if not reader.is_at_hand(who):
        return False
    if case == "him" and follows_verb and reader.acting in rivals:
        # In "Gor cut him", the object cannot be Gor. "He cut him" is still a puzzle.
        only_other = reader.last_sentence.principals - {reader.acting} == {who}
        lately = only_other or who in reader.sentence.people
        unnamed = reader.as_pronoun.get(rivals[0]) or rivals[0] in reader.sentence.unnamed
        return lately and len(rivals) == 1 and not unnamed
    strangers = [rival for rival in rivals if reader.pronouns[rival] != pronoun]
    if strangers and (reader.mentioned != who or reader.subject in strangers):
        return False
    last = reader.last_sentence
    if case == "he" and not reader.sentence.people and last.unnamed.intersection(rivals):
        return False  # "Sel went for her. She"
    if case == "he" and who not in reader.sentence.people | last.principals | last.agents:
        return False  # "A lizard ran over Sel's foot. She"
    if case == "his" and who not in reader.sentence.people | last.principals | last.unnamed:
        return False
    return reader.topic.get(pronoun) == who == reader.latest[pronoun]


def _rivals(reader: Attention, who: int) -> list[int]:
    """Those who share the pronoun, or might, for all that the reader has been told."""
    own = reader.pronouns[who]
    twins = (
        [] if reader.is_crowded else [n for n, each in enumerate(reader.pronouns) if each == own]
    )
    others = sorted({*reader.named, *twins} - {who})
    if _sex_is_unknown(reader, who):
        suspects = set(others)
    elif who != reader.subject or reader.last_sentence.about_a_thing:
        suspects = reader.last_sentence.people - {reader.sentence.governing}
    else:
        suspects = set()
    return [
        other
        for other in others
        if reader.pronouns[other] == reader.pronouns[who]
        or (other in suspects and _sex_is_unknown(reader, other))
        or (other in suspects and reader.may_pass_for_a_man(other) and reader.pronouns[who] == "he")
    ]


def _sex_is_unknown(reader: Attention, who: int) -> bool:
    return reader.pronouns[who] in GENDERED and who not in reader.known


def _is_stranger(reader: Attention, who: int, case: str) -> bool:
    """Somebody's first pronoun must come hard upon the name."""
    if who in reader.known:
        return False
    if not reader.is_at_hand(who):
        return True
    unrivalled = reader.can_place(who) or reader.last_sentence.people == {who}
    leads = who in (reader.sole_subject, *reader.sentence.subjects)
    return case == "he" and not (unrivalled or leads)


def _is_unexpected(reader: Attention, who: int) -> bool:
    """Whether a newcomer's pronoun would be taken, for a moment, for the last subject."""
    last, sentence = reader.subject, reader.sentence
    if reader.last_sentence.couple and not sentence.people:  # "Nolu and Gor had fought. He"
        return not reader.last_sentence.people <= reader.known
    if last is None or last == who:
        return False
    if reader.may_pass_for_a_man(last) and reader.pronouns[who] == "he":
        return True
    if who in sentence.people:
        return False
    if reader.pronouns[who] not in GENDERED or reader.pronouns[last] not in (*GENDERED, "it"):
        return False
    only_owns = last in sentence.people and not sentence.subjects  # "Gor's jaw bled when she"
    return only_owns or not (reader.can_place(who) and reader.is_settled(last))


def _is_anothers_clause(reader: Attention, who: int) -> bool:
    """In a crowd, "Ukava was stepping forward when his blade struck" is a puzzle."""
    sentence = reader.sentence
    return reader.is_crowded and bool(sentence.subjects) and who not in sentence.people


def _is_overshadowed(reader: Attention, who: int) -> bool:
    """Whether somebody of unknown sex has been named since: "Avena's chest and his hip"."""
    last = reader.mentioned
    if last is None or who in (last, reader.sentence.governing):
        return False
    return last in reader.sentence.people and _sex_is_unknown(reader, last)


def _outranks_things(reader: Attention, who: int, case: str) -> bool:
    pronoun = reader.pronouns[who]
    latest, in_sentence = reader.latest[pronoun] == who, who in reader.sentence.people
    if case == "his":
        owns_a_wound = reader.sentence.about_a_thing and reader.named[who] == 0
        return latest or in_sentence or (owns_a_wound and not reader.is_crowded)  # "bit its flank"
    if pronoun == "they":
        return latest
    return latest and (reader.subject == who if case == "he" else in_sentence)
