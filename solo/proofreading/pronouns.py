"""Pronouns that might be taken for the wrong person."""

from collections.abc import Iterator

from solo.narration.attention import GENDERED
from solo.narration.echoes import stem_of
from solo.narration.printed import Mention
from solo.narration.titles import SMALL_CAST
from solo.narration.vocabulary import SUFFERING
from solo.proofreading.page import Blemish, Page, Sentence

_SUFFERING = frozenset(map(stem_of, [*SUFFERING.split(), "was", "is"]))


def doubtful_pronouns(page: Page) -> Iterator[Blemish]:
    known: set[int] = set()  # those whose pronoun the reader has seen
    before: list[Mention] = []  # in the last sentence, and the one before if that had no subject
    for last, sentence in zip([None, *page.sentences], page.sentences, strict=False):
        same_paragraph = last and last.paragraph == sentence.paragraph
        latest = [each for _, each in last.people] if last and same_paragraph else []
        before = latest if _subjects(latest) or not same_paragraph else before + latest
        so_far: list[Mention] = []
        for place, mention in sentence.people:
            weight = 0.0
            if mention.pronoun in GENDERED:
                weight = _doubt(page, mention, before, so_far, known)
                weight += 2 * (not so_far and _follows_a_label(page, mention, latest))
                weight += 3 * (not so_far and _takes_a_wound(page, sentence, place, latest))
                known.add(mention.who)
            elif (mention.pronoun, mention.case) == ("it", "he") and not so_far:
                weight = 1.5 * all(each.who != mention.who for each in _subjects(latest))
            if weight:
                yield Blemish(weight, "pronoun", ((last or sentence).line, sentence.line))
            so_far.append(mention)


def _follows_a_label(page: Page, mention: Mention, latest: list[Mention]) -> bool:
    """ "The captain lunged. His head was flung back", where the captain is a woman."""
    is_absent = all(each.who != mention.who for each in latest)
    persons = (each for each in latest if page.cast[each.who].pronouns in GENDERED)
    return is_absent and any(each.words.startswith("the ") for each in persons)


def _takes_a_wound(page: Page, sentence: Sentence, place: int, latest: list[Mention]) -> bool:
    """ "Gor laid Tan's arm open. After that he suffered" is heard of Tan."""
    word, *after = sentence.words[place : place + 2]
    if not (word.mention and after and latest) or latest[-1].who == word.mention.who:
        return False
    is_a_rival = page.cast[latest[-1].who].pronouns == word.mention.pronoun
    return is_a_rival and latest[-1].named and after[0].stem in _SUFFERING


def _subjects(mentions: list[Mention]) -> list[Mention]:
    return [each for each in mentions if each.case == "he"]


def _doubt(
    page: Page,
    mention: Mention,
    before: list[Mention],
    so_far: list[Mention],
    known: set[int],
) -> float:
    """`so_far` holds the people who have come earlier in this sentence."""
    who, lately = mention.who, before + so_far
    since = lately[max((n + 1 for n, each in enumerate(lately) if each.who == who), default=0) :]
    if any(each.pronoun == mention.pronoun for each in since):
        return 3.0  # "Gor scratched him, but he": one word for two people
    if len(page.cast) > SMALL_CAST and mention.case == "he" and not so_far:
        doers = {each.who for each in _subjects(before)}
        if who not in doers and any(page.cast[n].pronouns in GENDERED for n in doers):
            return 2.5  # "Sel, slashed by Gor, fell. He"
    if len(page.cast) > SMALL_CAST and who not in known:
        doer = [each.who for each in _subjects(so_far)[-1:]]
        if not so_far and any(each.who != who for each in before):
            return 2.5  # "The raider felled Gor. She", where the story has had another "she"
        if any(each.pronoun == mention.pronoun for each in so_far):
            return 4.0  # "She turned as the youth rushed in, and laid her low"
        twins = (each for each in since if page.cast[each.who].pronouns == mention.pronoun)
        if so_far and mention.case == "he" and any(twins):
            return 2.5  # "The youth was hit by Sel, and was down before she knew it"
        if doer and doer != [who] and any([each.who] != doer for each in since):
            return 4.0  # "The youth and Sel hit Gor. Gor struck him down"

    def is_rival(other: Mention) -> bool:
        pronoun = page.cast[other.who].pronouns
        if other.who == who or other.pronoun in ("I", "you") or pronoun not in GENDERED:
            return False
        return pronoun == mention.pronoun or (other.who not in known and who not in known)

    subjects = _subjects(so_far or before)
    in_this_one = {each.who for each in so_far}
    if (
        who not in in_this_one
        and mention.case == "him"
        and any(is_rival(each) for each in before if each.who not in in_this_one)
    ):
        return 3.0  # "Gor bound Tan. Sel hit him"
    if mention.case == "he" and not so_far and subjects and is_rival(subjects[0]):
        return 2.0  # "Gor stood firm, whereas Tan backed away. He"
    if mention.case == "he" and not so_far and before and is_rival(before[0]):
        return 1.5  # "Tan's blade bit into Gor's side. He"
    if who not in known and subjects and is_rival(subjects[-1]):
        return 1.5  # "Sel made for her", of somebody whose sex has not been told
    acts = any(each.who == who for each in subjects[-1:])
    return 1.5 * (who not in known and not acts and any(map(is_rival, since)))
