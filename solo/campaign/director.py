"""Runs a campaign from scene to scene. Fights are staged here and played by the caller."""

from collections.abc import Mapping
from typing import cast

from solo.campaign import aftermath, battles, company, questions, trials
from solo.campaign.deeds import closing_page
from solo.campaign.questions import Answer, Question
from solo.campaign.saga import Character, Told
from solo.campaign.script import fitting
from solo.campaign.stagehand import Stagehand, price
from solo.errors import ContentError
from solo.narration.recollection import Setting
from solo.packs.scenes import RETURN, Campaign, Route, Scene
from solo.rules.decisions import Outcome
from solo.rules.engine import Fight
from solo.rules.fighter import Pronouns
from solo.staging.fights import Staged
from solo.typed import checked_name

_SCENES_WITHOUT_A_DECISION = 100
_TRAIL = 12
_OFFERED: tuple[Pronouns, ...] = ("she", "he", "she", "he", "they")


class Director(Stagehand):
    staged: Staged | None = None  # set when a fight is to be played
    _scenes_run = 0

    @property
    def campaign(self) -> Campaign:
        return self.library.campaigns[self.saga.campaign]

    @property
    def scene(self) -> Scene:
        return self.library.scenes[self.saga.scene]

    def question(self) -> Question:
        match self.saga.phase:
            case "company":
                return questions.COMPANY
            case "name":
                return questions.naming(self.saga)
            case "pronouns":
                return questions.pronouns(self.saga)
            case "feat" | "mishap":
                return questions.paying(self)
            case "champion":
                return questions.which_hero(self, "Who stands as champion?")
            case "who" if feat := self.scene.feat:
                what = self.script.fill_without_trace(feat.what)
                return questions.which_hero(self, f"Who tries to {what}? Odds: {feat.odds} in 6.")
            case "who" if self.scene.war:
                return questions.which_hero(self, "Who commands, as warlord?", wits=True)
            case "who":
                return questions.which_hero(self, "Who steps forward?")
        choices = enumerate(fitting(self.scene.choices, self.saga))
        return Question(
            "",
            tuple(
                Answer(str(n), self.script.fill_without_trace(c.say), price(c.do))
                for n, c in choices
            ),
        )

    def answer(self, key: str, typed: bool = False) -> None:
        saga, self._scenes_run = self.saga, 0
        match saga.phase:
            case "company":
                saga.company_size = int(key)
                self.cast_the_campaign()
                self.next_hero()
            case "name" if typed:
                self._christen(name=checked_name(key))
                saga.phase = "pronouns"
            case "name":
                self._christen(*saga.offered[int(key)])
                self.next_hero()
            case "pronouns":
                self._christen(saga.heroes[-1].fighter.name, key)
                self.next_hero()
            case "feat" | "mishap":
                self.settle_trial(trials.pay(self, key))
            case "who" | "champion":
                self._step_forward(int(key))
            case _:
                choice = fitting(self.scene.choices, saga)[int(key)]
                self.page.append(Told("choice", self.script.fill_without_trace(choice.say)))
                self.prepare(choice.do)
                self.tell(choice.text)
                self.apply(choice.do)
                self._follow(choice.go)

    def cast_the_campaign(self) -> None:
        for key, text in self.campaign.cast.items():
            if key not in self.saga.cast:
                self.saga.cast[key] = Character(self.caster.one(text))

    def _christen(self, name: str, pronouns: str = "they") -> None:
        hero = self.saga.heroes[-1]
        look = hero.fighter.look._replace(name=name, pronouns=cast(Pronouns, pronouns), proper=True)
        hero.fighter = hero.fighter._replace(look=look)

    def next_hero(self) -> None:
        saga, bases = self.saga, self.campaign.heroes
        if len(saga.heroes) == saga.company_size:
            saga.offered = []
            if saga.scene:  # a recruit has joined a story already under way
                self.leave()
            else:
                self.enter(self.campaign.start)
            return
        caster = self.caster
        base = caster.one(bases[len(saga.heroes) % len(bases)])
        hero = company.roll_hero(base, saga, self.dice, self.whim)
        saga.heroes.append(hero)
        saga.phase, saga.offered = (
            "name",
            [(caster.name(base.look.people, each), each) for each in _OFFERED],
        )
        fighter, nth = hero.fighter, ("first", "second", "third")[len(saga.living) - 1]
        self.report(
            f"Your {nth} hero rolls {fighter.hd}d6 + {fighter.hd}: {fighter.hp} hit points. Arms: "
            f"{company.kit(fighter)}."
        )

    def enter(self, scene_id: str) -> None:
        saga = self.saga
        self._scenes_run += 1
        if self._scenes_run > _SCENES_WITHOUT_A_DECISION:
            raise ContentError(
                f"Scene '{scene_id}' is in a loop that never asks the player anything."
            )
        saga.scene, saga.trail = scene_id, [*saga.trail[-_TRAIL:], scene_id]
        scene = self.scene
        self.prepare(scene.do)
        if scene.chapter:
            self.begin_chapter(self.script.fill(scene.chapter))
        self.tell(scene.text)
        self.apply(scene.do)
        self.page += (Told("teach", text) for text in self.script.paragraphs(scene.teach))
        self.leave()

    def leave(self) -> None:
        """Do whatever the scene ends in."""
        saga, scene = self.saga, self.scene
        if scene.ending:
            self.finish(self.script.fill(scene.ending))
        elif scene.choices:
            saga.phase = "choice"
            if not fitting(scene.choices, saga):
                raise ContentError(f"Scene '{saga.scene}' offers no choice that can be taken.")
        elif scene.mishap:
            victims = saga.living if scene.mishap.everyone else [self._same_hero()]
            trials.suffer_mishap(
                self, self.script.fill(scene.mishap.what), scene.mishap.dice, victims
            )
            self.settle_trial(None)
        elif scene.skirmish:
            self.fight(battles.skirmish(self, scene.skirmish))
        elif scene.feat or scene.fight:
            saga.phase, saga.foes = "who", battles.roll_foes(self, scene.duel) if scene.duel else []
            if len(saga.living) == 1 or (scene.duel and scene.duel.same_hero):
                self._step_forward(self._same_hero())
        elif scene.deal and (card := self.deal(scene.deal.deck)):
            saga.returns += [saga.scene] * bool(scene.deal.then)
            self.enter(card)
        elif scene.deal:
            self._follow(scene.deal.then)
        elif scene.go or not self.campaign.freeplay:
            self._follow(scene.go)
        else:
            saga.phase = "free"

    def _same_hero(self) -> int:
        return self.saga.fighter if self.saga.fighter in self.saga.living else self.saga.living[0]

    def _step_forward(self, index: int) -> None:
        saga, scene = self.saga, self.scene
        saga.fighter = index
        if scene.feat:
            trials.attempt_feat(self, self.script.fill(scene.feat.what), scene.feat.odds)
            self.settle_trial(None)
        elif scene.duel:
            self.fight(battles.duel(self, scene.duel, index))
        elif scene.war:
            saga.warlord = index if saga.phase == "who" else saga.warlord
            if saga.phase == "who" and len(saga.living) > 1:
                saga.phase = "champion"
            else:
                self.fight(battles.war(self, scene.war, saga.warlord, index))

    def fight(self, staged: Staged) -> None:
        self.saga.phase, self.staged = "fight", staged._replace(aim=self.script.fill(staged.aim))
        self.saga.place = staged.setting.place_id

    def settle_trial(self, unpaid: int | None) -> None:
        """Go on from a feat or a mishap, once morale has had its chance."""
        saga, scene = self.saga, self.scene
        while saga.owed and not trials.can_pay(self):
            unpaid = trials.pay(self, "bear")
        if saga.owed:
            return
        if scene.feat:
            self._follow(scene.feat.failure if unpaid else scene.feat.success)
        elif scene.mishap:
            self._follow(scene.mishap.go)
        else:
            self.report(
                *["The feat fails." if unpaid else "The feat succeeds."] * (saga.phase == "feat")
            )
            self.leave()

    def conclude(
        self, end: Fight, outcome: Outcome, setting: Setting, wounds: Mapping[int, str]
    ) -> None:
        self.staged, self._scenes_run = None, 0
        result = aftermath.reckon(self, end, outcome, setting, wounds)
        if not self.saga.living and not self.campaign.freeplay:
            self.saga.returns.clear()
            if self.campaign.fallen:
                self.enter(self.campaign.fallen)
            else:
                self.finish("The company has fallen")
        elif self.scene.fight:
            self._follow(self.scene.fight.route(result))
        else:
            self.leave()

    def _follow(self, route: Route) -> None:
        branches = fitting(route, self.saga)
        if not branches:
            raise ContentError(
                f"Scene '{self.saga.scene}' has no way on that fits the story so far."
            )
        if branches[0].go != RETURN:
            self.enter(branches[0].go)
            return
        dealer = self.library.scenes.get(self.saga.returns.pop()) if self.saga.returns else None
        if not (dealer and dealer.deal):
            raise ContentError(f"Scene '{self.saga.scene}' returns, but no deal is waiting for it.")
        self._follow(dealer.deal.then)

    def deal(self, deck: str) -> str | None:
        """A scene not yet dealt, or else one of those dealt longest ago."""
        saga, scenes = self.saga, self.library.scenes
        cards = [
            key for key, scene in scenes.items() if scene.deck == deck and fitting([scene], saga)
        ]
        if not cards:
            return None
        stale = [key for key in saga.dealt if key in cards]
        card = self.whim.choice(
            [key for key in cards if key not in stale] or stale[: 1 + len(stale) // 6]
        )
        saga.dealt = [*(key for key in saga.dealt if key != card), card]
        return card

    def finish(self, title: str) -> None:
        self.saga.phase, self.saga.ending = "ended", title
        self.page += [
            Told("ending", title),
            *(Told("deed", line) for line in closing_page(self.saga)),
        ]
