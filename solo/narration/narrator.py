"""The narrator's two hands: say one line about some people, and set lines as a paragraph."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from solo.narration.billing import Billing
from solo.narration.echoes import Echoes
from solo.narration.facts import TOLD
from solo.narration.markers import LINE_BREAK, MANY, ONE
from solo.narration.printed import Printed
from solo.narration.recollection import (
    HURTS,
    Mark,
    Memory,
    Recollection,
    Setting,
    hurt_by,
    stage_of,
    state_of,
)
from solo.narration.reference import Referrer, Voice
from solo.narration.story_grammar import Moment, StoryGrammar
from solo.narration.titles import SMALL_CAST, share_a_pronoun
from solo.narration.wound_sites import Sites, zone_for
from solo.packs.conditions import Fact
from solo.rules.arms import Trait
from solo.rules.events import Blow, Event, Wounded
from solo.rules.fighter import Look

_CLEAR_LEAD = 3
REST = 250  # picks before a line of mere colour may be used again

Detail = Mapping[str, Fact]


class Passage(NamedTuple):
    text: str
    events: tuple[Event, ...] = ()


class Narrator:
    def __init__(
        self,
        grammar: StoryGrammar,
        setting: Setting,
        voice: Voice | None = None,
        recollection: Recollection | None = None,
        witness: Look | None = None,
        live: bool = False,
    ) -> None:
        self.grammar, self.setting, self.stream = grammar, setting, grammar.stream
        self.voice, self.live, place = voice or Voice(), live, setting.place
        self.past = recollection or Recollection(
            [Memory(fighter.hp) for fighter in setting.fighters],
            self.stream.choice(place.features) if place.features else "",
        )
        looks = [fighter.look for fighter in setting.fighters]
        self.viewer = self.voice.pov if self.voice.pov < len(looks) else 0  # not an onlooker
        if live and len(looks) > SMALL_CAST:  # the board has introduced everybody
            self.past.namings = dict.fromkeys(range(len(looks)), 0)
        self.cast = [*looks, witness] if witness else looks
        self.printed: list[list[Printed]] = []  # each paragraph's lines
        self._referrer = Referrer(self.cast, self.voice, self.past.namings, set(self.past.known))
        self._echoes, self._sites, self._handover = Echoes(), Sites(self.past.parts), ""
        for look in looks:  # no jailer sends two jailers
            self._echoes.hear("" if look.proper else look.name)
        all_alike = self.voice.person == "third" and share_a_pronoun(looks)
        self.billing = Billing(self.past.known, all_alike, len(setting.fighters) > SMALL_CAST)
        self._roles = {"one": ONE, "many": MANY} | ({"witness": len(looks)} if witness else {})
        self._words = {"place": place.name, "at": place.at, "ground": place.ground}
        self._words["crowd"] = place.crowd or ""
        self._facts: dict[str, Fact] = {
            "fight": setting.kind,
            "style": self.voice.style,
            "gore": self.voice.gore,
            "person": self.voice.person,
            "live": live,
            "place": setting.place_id,
            "feature": self.past.feature,
            "indoors": place.indoors,
            "crowd": bool(place.crowd),
            "beasts": any(fighter.beast for fighter in setting.fighters),
            "witness": bool(witness),
            "quarter": setting.quarter,
            "goal": setting.goal,
            "outnumbered": setting.kind == "duel" and len(looks) > 2,
        }
        self._note_motifs(since=0)
        self._fixed: dict[tuple[str, int], dict[str, Fact]] = {}

    def say(self, symbol: str, *who: int | None, detail: Detail | None = None) -> str:
        """A line, still in markers. `who` fills the roles a, b and c."""
        return self._tell(symbol, self._moment(who, detail or {}))

    def colour(
        self, symbol: str, *who: int | None, detail: Detail | None = None, rest: int = REST
    ) -> str:
        """A line that the story can do without: told only if one fits and is not stale."""
        moment = self._moment(who, detail or {})
        fresh = self.grammar.has_fresh_line(symbol, moment, rest)
        return self._tell(symbol, moment, rest) if fresh else ""

    def _tell(self, symbol: str, moment: Moment, rest: int = 0) -> str:
        self._echoes.begin_line()
        for role in moment.roles.keys() & {"a", "b"}:  # no patient sentry waits patiently
            look = self.setting.fighters[moment.roles[role]].look
            self._echoes.hear("" if look.proper else look.name)
            self._echoes.hear(moment.words.get(role + ".part", ""))
        spent = len(self.past.motifs)
        line, ground = self.grammar.tell(symbol, moment, rest), self._words["ground"]
        self._note_motifs(since=spent)
        self.billing.note(line)
        if ground.startswith("the ") and ground in line:  # once seen, the wet stone is the stone
            self._words["ground"] = "the " + ground.rpartition(" ")[2]
        return line

    def are_alike(self, who: Iterable[int]) -> bool:
        """Whether these share a pronoun."""
        return share_a_pronoun([self.setting.fighters[each].look for each in who])

    def _note_motifs(self, since: int) -> None:
        for motif in self.past.motifs[since:]:
            self._facts[TOLD + motif] = True

    def passage(self, lines: Iterable[str], events: Iterable[Event] = ()) -> Passage:
        marked = LINE_BREAK.join(filter(None, lines))
        if marked and self._handover:
            marked, self._handover = self._handover + LINE_BREAK + marked, ""
        # In a war the banner says whose a company is, and is needed to the last.
        memories = enumerate(self.past.fighters if self.setting.kind == "skirmish" else ())
        self.printed.append(self._referrer.lines(marked, [n for n, each in memories if each.fate]))
        self.past.known = sorted(self._referrer.known)
        if self.silenced:
            self.voice = self.voice._replace(person="third")
            self._referrer = Referrer(self.cast, self.voice, self.past.namings)
            self._facts["person"] = "third"
            self._handover = self.say("handover", self.voice.pov)
        return Passage(" ".join(line.text for line in self.printed[-1]), tuple(events))

    @property
    def silenced(self) -> bool:
        """Whether "I" has just been slain. What follows this paragraph is in the third person."""
        fates = [memory.fate for memory in self.past.fighters] + [None]  # a witness has none
        return self.voice.person == "first" and fates[self.voice.pov] == "slain"

    def mark(self, wound: Wounded, hurt: str = "", fleeing: bool = False) -> Mark:
        """Give a wound its severity and a place on the body."""
        who = wound.blow.target
        fighter = self.setting.fighters[who]
        hurt = hurt or hurt_by(wound, fighter.max_hp)
        if fighter.unit:
            return Mark(hurt, "", "")
        return self._sites.choose(who, lambda: self._placed(wound.blow, hurt, fleeing))

    def _placed(self, blow: Blow, hurt: str, fleeing: bool) -> Mark:
        who, section = blow.target, blow.section
        zone = zone_for(self.stream, self.setting.fighters[who].look.body, blow, hurt, fleeing)
        facts = self._fixed_facts("a", who) | {"a.zone": zone, "a.section": section, "a.hurt": hurt}
        facts["a.weapon"] = self._weapon(who)[0]
        return Mark(hurt, zone, self.grammar.tell("part", Moment(facts, {}, {})))

    def state_after(self, wound: Wounded) -> str:
        return state_of(wound.after, self.setting.fighters[wound.blow.target].max_hp)

    def remember(self, wound: Wounded, mark: Mark | None = None, told: str = "") -> None:
        """Take a wound to heart. Only one whose place was told can be recalled by it."""
        memory = self.past.fighters[wound.blow.target]
        memory.hp = wound.after if wound.before else memory.hp
        memory.rallied |= wound.absorbed > 0
        self.past.blood |= wound.taken > 0
        if not mark or not mark.part:
            return
        worst_yet = not memory.old or HURTS.index(mark.hurt) >= HURTS.index(memory.old.hurt)
        if mark.part not in told:
            self._sites.release(wound.blow.target, mark)
        elif worst_yet and mark.hurt in ("solid", "grave"):
            memory.old, memory.old_turn = mark, self.past.turn

    def _moment(self, who: tuple[int | None, ...], detail: Detail) -> Moment:
        facts: dict[str, Fact] = self._facts | {
            "stage": stage_of(self.past.turn),
            "blood": self.past.blood,
        }
        roles, words = dict(self._roles), dict(self._words)
        cast = [(role, one) for role, one in zip("abc", who, strict=False) if one is not None]
        for role, one in cast:
            roles[role] = one
            self._describe(role, one, facts, words)
        if "a" in roles and "b" in roles:
            lead = self.past.fighters[roles["a"]].hp - self.past.fighters[roles["b"]].hp
            began = self.setting.fighters[roles["a"]].hp - self.setting.fighters[roles["b"]].hp
            facts["a.leads"] = lead >= max(_CLEAR_LEAD, began)
            facts["b.leads"] = -lead >= max(_CLEAR_LEAD, -began)
            facts["alike"] = facts["a.pronouns"] == facts["b.pronouns"]
            facts["friends"] = self.setting.sides[roles["a"]] == self.setting.sides[roles["b"]]
        for key, value in detail.items():
            if key.startswith("#"):
                words[key[1:]] = str(value)
            else:
                facts[key] = value
        return Moment(facts, roles, words, self._echoes, self.billing, self.past.motifs)

    def _describe(self, role: str, who: int, facts: dict[str, Fact], words: dict[str, str]) -> None:
        fighter, memory = self.setting.fighters[who], self.past.fighters[who]
        facts.update(self._fixed_facts(role, who))
        trait, weapon = self._weapon(who)
        facts[role + ".state"] = facts[role + ".after"] = state_of(memory.hp, fighter.max_hp)
        facts[role + ".rallied"], facts[role + ".feints"] = memory.rallied, memory.feints
        facts[role + ".fate"], facts[role + ".weapon"] = memory.fate, trait
        facts[role + ".shield"] = (
            fighter.shield and not memory.shieldless and self.setting.kind != "duel"
        )
        facts[role + ".held"], words[role + ".weapon"] = memory.held, weapon
        facts[role + ".holding"] = memory.holding is not None
        if fighter.four_armed:
            facts[role + ".arms"] = 4 - memory.lost_arms
        if memory.old:
            facts[role + ".old"], words[role + ".old"] = memory.old.zone, memory.old.part
        if fighter.look.scars:
            words[role + ".scar"] = fighter.look.scars[-1]

    def _weapon(self, who: int) -> tuple[str, str]:
        fighter = self.setting.fighters[who]
        weapon = fighter.weapon
        if self.setting.kind == "duel" and not fighter.beast:
            is_sword = weapon and weapon.trait is Trait.SWORD
            return Trait.SWORD, weapon.name if weapon and is_sword else "long-sword"
        if weapon is None or self.past.fighters[who].disarmed:
            return Trait.FISTS, "fists"
        return weapon.trait, weapon.name

    def _fixed_facts(self, role: str, who: int) -> dict[str, Fact]:
        if (role, who) not in self._fixed:
            fighter, sides = self.setting.fighters[who], self.setting.sides
            facts: dict[str, Fact] = {
                "beast": fighter.beast,
                "body": fighter.look.body,
                "people": fighter.look.people,
                "pronouns": fighter.look.pronouns,
                "manner": fighter.look.manner,
                "named": fighter.look.proper,
                "pov": who == self.voice.pov,
                "ours": sides[who] == 0,
                "ally": sides[who] == sides[self.viewer],
                "friends": sides.count(sides[who]) - 1,
                "foes": sides.count(1 - sides[who]),
                "weary": fighter.hp < fighter.max_hp,
                "demoralized": fighter.morale.demoralized,
                "met": who in self.setting.met,
                "scar": bool(fighter.look.scars),
                "unit": fighter.unit.kind if fighter.unit else None,
            }
            self._fixed[role, who] = {f"{role}.{name}": fact for name, fact in facts.items()}
        return self._fixed[role, who]


def wound_detail(role: str, mark: Mark) -> dict[str, Fact]:
    """A wound as facts about a role. A key that starts with # is a word for lines to use."""
    return {
        f"{role}.hurt": mark.hurt,
        f"{role}.zone": mark.zone,
        f"{role}.part": bool(mark.part),
        f"#{role}.part": mark.part,
    }


def pooled_detail(role: str, worst: Mark, count: int) -> dict[str, Fact]:
    return wound_detail(role, worst) | {role + ".cuts": {1: "one", 2: "two"}.get(count, "many")}
