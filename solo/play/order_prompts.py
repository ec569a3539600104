"""The prompt for one fighter's order in a skirmish or a war."""

from functools import partial

from solo.errors import UsageError
from solo.narration.english import capitalized
from solo.play import chances
from solo.play.board import numbered_foes, title
from solo.play.orders import Spoken, best_attack, carry_over, read_order, repeated, same_intent
from solo.play.prompts import Pick, Prompt
from solo.play.refusals import why_not
from solo.play.ringside import Ringside
from solo.rules.decisions import Decision, Option, Verb
from solo.rules.melee.field import Zone
from solo.rules.melee.options import orders_for
from solo.rules.melee.state import Melee

_LISTED_FOES = 12
_WHERE = {Zone.MELEE: "in the Melee", Zone.DUEL: "in a Duel Round", Zone.OUTSIDE: "Outside"}
_ROUNDS_WITH_HELP = 1


class OrderPrompt:
    def __init__(self, ring: Ringside, melee: Melee, asked: Decision) -> None:
        assert asked.who is not None
        self.ring, self.bout, self.melee = ring, ring.bout, melee
        self.who, self.options = asked.who, asked.options
        self.foes = numbered_foes(melee, melee.side(self.who))

    def prompt(self) -> Prompt:
        me, narrowed = self.melee.field[self.who], self.bout.narrowed
        picks = self._targets(narrowed) if narrowed else self._menu()
        question = f"{title(me.fighter)}, {_WHERE[me.zone]}:"
        default, aside = (
            next((p for p in picks if p.label.lower() == self._aim_word()), picks[0]),
            "",
        )
        if not narrowed and (last := repeated(self.bout.last_orders.get(self.who), self.options)):
            default = Pick(
                f"repeat the last orders ({chances.label(self.melee, self.who, last)})",
                self._repeat,
            )
        elif (
            self.melee.round <= _ROUNDS_WITH_HELP
            and self.who == self.bout.commanded[0]
            and not narrowed
        ):
            aside = "Or type an order: attack 2, all attack 1. 'help orders' has more."
        return Prompt(
            question, picks, default, self._read, completions=self._completions(), aside=aside
        )

    def _aim_word(self) -> str:
        """The order that serves the scene's aim, where that is not to attack."""
        outside = self.melee.field[self.who].zone is Zone.OUTSIDE
        return {"work": "work", "escape": "flee" if outside else "leave"}.get(
            self.melee.aim.goal, ""
        )

    def _pick(self, option: Option, minor: bool = False) -> Pick:
        label, detail = (
            chances.label(self.melee, self.who, option),
            chances.detail(self.melee, self.who, option),
        )
        if option.target in self.foes and option.target is not None:
            detail = f"{self.melee.field[option.target].fighter.hp} hp; {detail}".rstrip("; ")
        detail += chances.against_the_aim(self.melee, option)
        return Pick(capitalized(label), partial(self._give, option), detail, minor=minor)

    def _give(self, option: Option) -> None:
        self.bout.second_targets.pop(self.who, None)
        self.ring.act(option)

    def _menu(self) -> list[Pick]:
        """A line for each foe who can be attacked, then one for each other kind of order."""
        holding = self.who in self.melee.field.captives
        foes = [] if holding else self.foes[:_LISTED_FOES]
        blows = [option for foe in foes if (option := best_attack(foe, self.options))]
        kinds: dict[Option, list[Option]] = {}
        for option in self.options:
            if option not in blows:
                kinds.setdefault(option._replace(target=None), []).append(option)
        picks = [self._pick(option) for option in blows]
        for kind, options in kinds.items():
            if len(options) == 1:
                picks.append(
                    self._pick(options[0], minor=options[0].target is None and bool(blows))
                )
            else:
                word = capitalized(chances.verb_word(self.melee, self.who, kind))
                picks.append(
                    Pick(
                        f"{word}...",
                        partial(self._narrow, kind),
                        aliases=(word,),
                        minor=bool(blows),
                    )
                )
        return sorted(picks, key=lambda pick: pick.minor)

    def _narrow(self, kind: Option | None) -> None:
        self.bout.narrowed = kind

    def _targets(self, kind: Option) -> list[Pick]:
        options = [option for option in self.options if same_intent(kind, option)]
        options.sort(key=lambda o: self.foes.index(o.target) if o.target in self.foes else 0)
        return [*map(self._pick, options), Pick("Back", partial(self._narrow, None), minor=True)]

    def _repeat(self) -> None:
        self.bout.repeating = True

    def _read(self, line: str) -> bool:
        parts = filter(str.strip, line.split(";"))
        orders = [read_order(self.melee, self.who, self.bout.commanded, part) for part in parts]
        if not orders or None in orders:
            return False
        for spoken in filter(None, orders):
            self._check(spoken)
        for spoken in filter(None, orders):
            self._plan(spoken)
        return True

    def _check(self, spoken: Spoken) -> None:
        """An order for several is good if any of them can obey it."""
        field = self.melee.field
        ready = [
            who
            for who in spoken.who
            if field[who].standing and (field[who].role != "warlord" or who == self.who)
        ]
        for who in ready:
            options = orders_for(self.melee, who)
            if carry_over(spoken.option, options) or any(
                same_intent(spoken.option, o) for o in options
            ):
                return
        if not ready:
            raise UsageError(f"{title(field[spoken.who[0]].fighter)} cannot take orders now.")
        raise UsageError(
            why_not(self.melee, self.who if self.who in ready else ready[0], spoken.option)
        )

    def _plan(self, spoken: Spoken) -> None:
        bout, wish = self.bout, spoken.option
        if wish.target is None and len(spoken.who) > 1 and wish.verb in (Verb.ATTACK, Verb.SHOOT):
            wish = wish._replace(target=self.foes[0])
        for who in spoken.who:
            bout.plan[who] = wish
            bout.second_targets.pop(who, None)
            if spoken.second_target is not None:
                bout.second_targets[who] = spoken.second_target
        if self.who in spoken.who and not carry_over(wish, self.options):
            del bout.plan[self.who]
            if any(same_intent(wish, option) for option in self.options):
                bout.narrowed = wish
            else:
                self.ring.table.show("info", why_not(self.melee, self.who, wish))

    def _completions(self) -> list[str]:
        said = [
            chances.label(self.melee, self.who, option).replace(" the ", " ")
            for option in self.options[:400]
        ]
        return said + [f"all {order}" for order in said]
