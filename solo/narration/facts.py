"""The facts that a line's condition may name. `barsoom list facts` prints this."""

from typing import NamedTuple

from solo.rules.arms import Trait

ROLES = ("a", "b", "c", "witness")
WORDS = ("place", "at", "ground", "crowd", "tool", "names", "others")
ROLE_WORDS = ("weapon", "part", "old", "scar", "company", "champion")
TOLD = "told."  # and a motif: a line with that motif has been told of this fight
ZONES = "arm leg trunk head"
MOVES = "parry defend feint flurry thrust slash stay open withdraw gather special eight"
MEANS = " ".join(Trait)


class Meaning(NamedTuple):
    about: str
    values: str = ""  # empty for a yes-or-no fact, "*" for an id or a number


OF_THE_MOMENT = {
    "fight": Meaning("the kind of fight", "duel skirmish war"),
    "style": Meaning("the voice; spare lines shut out all others that fit", "pulp spare"),
    "gore": Meaning("how much blood to show", "low high"),
    "person": Meaning("how the one whom the story follows is spoken of", "first second third"),
    "live": Meaning("told as it is played, not retold afterwards"),
    "place": Meaning("the place's id", "*"),
    "feature": Meaning("the one feature of the place that this fight uses", "*"),
    "indoors": Meaning("there is no sky"),
    "crowd": Meaning("there are onlookers: #crowd#, a plural"),
    "beasts": Meaning("there is a beast in the fight"),
    "witness": Meaning("the story is told from one onlooker's view: #witness#"),
    "quarter": Meaning("the terms", "released exchange ransom no_quarter"),
    "stage": Meaning(
        "how long the fight has run, or had when a summary begins", "early middle late"
    ),
    "blood": Meaning("someone was wounded before this moment"),
    "death": Meaning(
        "somebody is slain, at a duel's close or in a toll; in a retold fall, b will be"
    ),
    "outnumbered": Meaning("a duel of one against two"),
    "traded": Meaning("both fighters' blows land in this exchange, or in one turn of a summary"),
    "pace": Meaning(
        "in a summary, attacks were up to 35% of the moves, more, or 70% and up", "wary brisk wild"
    ),
    "fooled": Meaning("a feint threw somebody off balance, in a summary"),
    "span": Meaning("how many turns a summary covers: up to three, or more", "short long"),
    "mass": Meaning("this is about units or armies, not persons"),
    "means": Meaning("what dealt the blow", f"{MEANS} power hazard"),
    "tool": Meaning("the id of the weapon, power, hazard or special: #tool# is its name", "*"),
    "offhand": Meaning("the blow came from a second weapon"),
    "reach": Meaning("a polearm struck from Outside"),
    "cause": Meaning("why, where the situation lists causes", "*"),
    "effect": Meaning("what a power does", "harm stun repel rout"),
    "tactic": Meaning("a warlord's tactic", "assault flank stand"),
    "goal": Meaning("the first side's aim", "rout hold work escape capture fell"),
    "reason": Meaning(
        "why the fight ended", "defeat flight surrender both_fell both_withdrew standoff aim"
    ),
    "numbers": Meaning("how a's side stands in numbers", "better even worse"),
    "alone": Meaning("a is the only one standing on that side"),
    "press": Meaning("more than two are still fighting, and a and b are not apart from them"),
    "throng": Meaning("six or more are still fighting, and a and b are not apart from them"),
    "engaged": Meaning("a and b have just been told of as fighting each other"),
    "just_two": Meaning("and nobody else was in that line"),
    "again": Meaning("the reader has just seen a shoot, and this is another shot", "next later"),
    "mutual": Meaning("b was attacking a at the same moment"),
    "sudden": Meaning("at the end of a skirmish, the last thing told was a blow"),
    "earlier": Meaning(
        "in a war's tally, how many went before the last thing told", "all some none"
    ),
    "several": Meaning("#names#, a list of fighters, takes a plural verb"),
    "alike": Meaning("a and b share a pronoun, and so must be named more often"),
    "friends": Meaning("a and b are on one side"),
    "losses": Meaning("up to three tenths, up to seven, more, or all", "light heavy ruinous total"),
    "people": Meaning("for names: the people", "*"),
    "pronouns": Meaning("for names: the pronouns", "he she they it"),
}

OF_A_FIGHTER = {
    "beast": Meaning("is a beast"),
    "body": Meaning("human, green, or a beast's body", "*"),
    "people": Meaning("red, green, thern, first_born, okarian, lotharian, kaldane...", "*"),
    "pronouns": Meaning("their pronouns", "he she they it"),
    "manner": Meaning("the temperament's id", "*"),
    "pov": Meaning("the story follows this one, whose thoughts may be told"),
    "ours": Meaning("is on the first side"),
    "ally": Meaning("is on the side that the story follows"),
    "friends": Meaning("how many others began the fight on this side", "*"),
    "foes": Meaning("how many began it on the other", "*"),
    "state": Meaning(
        "unhurt, over half strength, over a quarter, less", "fresh marked hurt failing"
    ),
    "after": Meaning("the same, once the wounds now told are counted", "fresh marked hurt failing"),
    "leads": Meaning("has clearly more strength left than the other, and has lost no more"),
    "weary": Meaning("came to this fight already wounded"),
    "demoralized": Meaning("has lost heart"),
    "met": Meaning("has fought the other side before"),
    "scar": Meaning("bears a scar from an earlier fight: #a.scar# is the body part"),
    "rallied": Meaning("has spent morale earlier in this fight"),
    "feints": Meaning("feints so far, this one included", "*"),
    "arms": Meaning("a green warrior's good arms", "*"),
    "weapon": Meaning("the trait of the weapon in hand: #a.weapon# is its name", MEANS),
    "held": Meaning("is in a grappler's hold"),
    "charged": Meaning("charged the other, in this round or to begin their fight apart"),
    "holding": Meaning("has somebody in a hold"),
    "named": Meaning("has a proper name"),
    "company": Meaning("in a muster, how many others are on this side: #a.company#", "one many"),
    "champion": Meaning("in a muster, this army has a champion: #a.champion#"),
    "shield": Meaning("carries a shield"),
    "unit": Meaning("is a unit of this kind", "infantry cavalry ranged spell"),
    "move": Meaning(
        "this turn's move, a tell's, or in a summary the one when b was worst hurt", MOVES
    ),
    "chosen": Meaning("chose the move on an 8, having seen the other's"),
    "hurt": Meaning(
        "what this blow did to them: no damage, morale took it all, a scratch, a real wound,"
        " a bad one, or felled (but alive until slain)",
        "nil saved light solid grave down",
    ),
    "zone": Meaning("where this blow struck", ZONES),
    "section": Meaning("the section of a green warrior that it struck, 1 to 8", "*"),
    "part": Meaning("this blow struck a body part: #a.part#, a singular noun"),
    "cuts": Meaning("wounds taken in a summary, or at one moment of a melee", "one two many"),
    "first": Meaning("was hurt before the other, in a summary"),
    "last": Meaning("was hurt after the other, in a summary"),
    "attacks": Meaning("attacks made, in a summary", "*"),
    "guards": Meaning("Parries and Defends made, in a summary", "*"),
    "pressing": Meaning("attacked more than once and more than the other, in a summary"),
    "stung": Meaning("was the only one hurt in the beat just told, for a touch of colour"),
    "yielding": Meaning("is breaking off to surrender, not to flee"),
    "old": Meaning("where an earlier, real wound of this fight is: #a.old#", ZONES),
    "doom": Meaning(
        "in the opening of a retold duel, what is to become of them; nothing, for the winner",
        "fallen spared slain fled surrendered",
    ),
    "fate": Meaning(
        "what became of them, once it has been told",
        "fallen spared slain fled surrendered subdued broken",
    ),
}

FACTS = OF_THE_MOMENT | {
    f"{role}.{name}": meaning for role in "abc" for name, meaning in OF_A_FIGHTER.items()
}
