"""Words by how much a reader notices them, and patterns for lines that say one thing."""

UNNOTICED = """
about after again against back been before being both come each even from have into just like
make more much once only other over same some still such take than that their them there they
this though through under until upon very were what when where which while will with without would
all and any are but can did few for get had has her him his how its let may nor not off one our
out own put say see set she the too two was way who yet you
came could hers herself himself itself made mine myself said themselves took your yourself
"""

# Unnoticed, unless two come within a few words.
SMALL_WORDS = """
again against before both each even just like more much once only other over same some still such
than though through under until upon very when while without too yet own way there two
took made came put
"""

# In a fight these are seldom the past of wind, grind, leave and the rest.
SELDOM_VERBS = "wound ground left bit lay shot thought could"

# What the one who has just been wounded is expected to do next.
SUFFERING = "be suffer bleed reel stagger sway totter wince flinch gasp grunt groan receive double"

# Words whose stems would mislead.
HEARD_AS = """
swordplay:sword swordsman:sword swordsmen:sword footing:foothold disorder:order frightful:fear
frightfully:fear merciful:mercy mercifully:mercy hopeless:hope hopelessly:hope
overbalance:balance overbalanced:balance unbalanced:balance unguarded:guard safety:safe
dreadful:fear dreadfully:fear studying:study
"""

# What is left of a sentence when only its build matters.
BONES = "and but yet for so as that when until before while though was is had has too not only with"

# "Set out" is a phrase, and "and out" is none.
PARTICLES = "out up down back off away about round aside forward home over"
GLUE = "a an the and but or of to it was were is had so then"

# The stuff of every fight, heard as an echo only within one line, or in three running.
STOCK_WORDS = "sword blade point blow stroke guard fight wound blood steel parry"

# So plain in a fight that only the next line would be heard to repeat them.
COMMON_WORDS = """
left right cut side went arm long down should time then thrust open nothing hand deep across edge
away round turn behind parry gave end look stood got get another attack great now far
found find enough foot feet might hard little forward close full along fell fall step straight last
well never reach first follow hurt lay three brought bring half home began begin give go stand enemy
"""

# What holds a sentence together. Two sentences running that are jointed alike sound alike.
JOINTS = (
    r", wh(?:o|ich)\b|\bso \w+ (?:that|as)\b|, for\b|, but\b|;|\bas (?:though|if)\b|\blike an?\b"
    r"|\b(?:until|when|while|still|only|though|without|before|too|yet|against|through|just|even"
    r"|once|very|again|of it)\b"
)

# The same, as the proofreader finds them in finished sentences.
HINGES = (
    r"(?P<but>^but |[,;] but |, however| yet )|(?P<who>, wh(?:o|ich) )|(?P<for>, for )"
    r"|(?P<so>\bso \w+ (?:that|as) )|(?P<simile>\bas (?:though|if) |\blike an? )|(?P<stop>;)"
    r"|(?P<until>\buntil )|(?P<when>\bwhen )|(?P<without>\bwithout )"
    r"|(?P<passive>^\w+ed (?:\w+ ){0,2}by @)"
)

# Turns of phrase that are noticed a second time, whatever words they are put in.
FORMULAS = (
    "#ground#",
    "#wild_barb",
    r"(?:\(lay\)#|laid)(?: [^ ,]+){0,2} open|\(open\)# an? ",
    r"grunt",
    r" not there\b",
    r"\bh(?:ew|ack)ing\b",
    r" at once\b",
    r"with a will",
    r"none the less|for all that\.",
    r"\(come\)# on\b",
    r", an? \w+ which ",
    r"#\w\.(?:do|v)\(close\)#[.,]",
    r"but #\w\.(?:own|his)# own",
    r"\bthem all\b",
    r"\bas #\w\.he# #\w\.v\(come\)",
    r"\bway in\b",
    r"It #one\.v\(take\)# (?:both )?#",
    r", and before [^,]+\(can\)",
    r"\ba patch\b",
    r"heartbeat|beat of the heart",
    r"\bmaul",
    r"\(reel\)",
    r"\bfast\b",
    r"\bset\b[^,;]+(?:running|streaming|gasping)",
    r"^Now\b",
    r"the rest\b",
    r" and back\b",
    r"where #\w\.he# #",
    r" under(?: it)?\.?$",
    r"\(be\)# no \w+ing\b",
    r"(?:[Nn]either|both|each) sides?\b",
    r"[Ff]or (?:a|some) (?:time|while|space)",
    r"not (?:leave off|let go|stop)\b",
    r"\(take\)# it\b",
    r"#wild_rip#, but #b\.he# #b\.v\(have\)#",
    r"\b(?:astern|stern)\b",
    r"\((?:wince|flinch|hiss|frown)\)# at",
    r"in which to\b",
    r"\b(?:huge|great) (?:hand|fist)",
    r"(?:the|its|own#) kill(?:ing)?\b",
    r"\bin (?:return|exchange)\b",
    r"desperate (?:turn|swerve|leap|twist)|\((?:twist|wrench)\)",
    r"the (?:centre|middle|midst|thick) of",
    r"\((?:burst|break)\)# into",
    r"(?:far|high) overhead|great height",
    r"\bstaked?\b|building everything",
    r"\(frown\)|\(knit\)",
    r"\bbacks\b|its back\b",
    (
        r"\bone (?:up)?on (?:the \w+ of )?another|each on the \w+ of|at its back|before the last"
        r"|one after (?:an|the )other"
    ),
    r"\b(?:one|a single) (?:note|sound|signal|noise|breath|impulse)\b",
    r"\(come\)# (?:back|away) (?:wet|red|stained)",
    r"\bone\b[^;]+ the other\b",
    r"\bthree (?:\w+ )?(?:blows|cuts|strokes|times)|\b(?:a|the) third\b",
    r"nobody could have|few #many|ended many a fight|a weaker fighter",
    r"come(?:\)#)? in\b",
    r"[Bb]oth (?:blades|swords|points)",
    r"(?:draw\)#|drawn) (?:the other's )?blood\.",
    r"#one\.v\((?:come|go)\)# #a\.his# thrust",
    r"\((?:heave|raise)\)# (?:up )?#\w\.own# sword",
    r" all but #",
    r" in upon\b",
    r"[Tt]he wounded\b(?! #)",
    r"\(let\)# [^,;]+ by\b",
    r"not get (?:out|away|clear|off)|get out from",
    r"giving up|half a mind|two minds|break(?:ing)? off the fight",
    r"\(fall\)# upon",
    r"both ways",
    r"\(find\)# (?:a )?friend",
    r"\(come\)# up\b",
    r"too much\b|twice, once",
    r"and then [^;]+, and then",
    r" sigh\b|long breath",
    r"on its way",
    r"(?:#|'s) giving\b",
    r" so (?:\w+ ){1,5}as to\b",
    r"\b(up|down|on|round) and \1\b",
    r", but #\w\.v\(be\)# [^,;]+ #\w\.himself#",
    r"[Ll]ittle by little",
    r"own# feet\b|false step|\btrip\b|\bfeet and\b",
    r" retreat|hesitat|\bwaver|in doubt|undecided|irresolut",
    r"\(count\)",
    r" invit",
    r"#crowd#",
    r"\b(blow|cut|stroke|thrust|attack)s? (?:\w+ )?(?:after|upon|following) (?:\1|another)",
    r"\(crumple\)|\(collapse\)",
    r"\(go\)# down",
    r"\(bring\)# (?:\S+ )?down",
    r"\b(?:moment|instant) (?:that|when)\b|\bsame (?:moment|instant|breath|second|heartbeat)\b",
    r" the (?:wors[et]|(?:long|deep)e(?:r|st))\b|\bone of (?:them|which)\b",
    r" as (?:one|an?) \w+ #one|\blike one\b",
    r" more than on(?:c?e)\b",
    r" as well\.",
    r" to (?:see|look at|behold)\b(?! [#a-z])",
    r"\(be\)# still \w+ing",
    r"(?:\(come\)#|came) of it\b",
    r"own#? standard",
    r" to pieces\b",
    r"(?:\(find\)#|found) the (?:will|spirit|heart|nerve|courage|strength)",
    r"\b(?:come|get)(?:\)#)? (?:away|out of|through|off)\b",
    r"\b(blood|wound) for \1\b",
    r"(?:tangle|fury|flood|torrent|storm|hail|shower|rain) of",
    r"their own|[Aa]lready",
    r"\b[Tt]here (?:came|followed|#\w+\.v\((?:come|follow)\)#) an? ",
    r"\b[Ii]n the end\b",
    r"\bfrom under\b",
    r"\b[Bb]y (?:(?:the|this|that) time|now)\b",
    r"put(?:\)#)? an? (?:stop|end) to",
    r"[Bb]efore (?:long|night)",
    r"[Aa]t length",
    r"[Pp]resently",
    r"\b(?:price|bargain)\b|\((?:pay|cost)\)",
)

# Habits that are heard a second time nearby, as a rare word would be.
MANNERISMS = (
    r"(?:^|\. )(?:#[ab]\.(?:his|names)#|the) (?:blade|edge|sword|point|steel|thrust)",
    r"^[Tt]he (?:blades|swords)",
    r"face about",
    r"^(?:With|After|At) that\b",
    r"\((?:prick|graze|nick|scratch|clip)\)#[^;]*, (?:but|only)|skin of [^;]*, but",
    r"\b[Tt]hen\b",
    r" and so #",
    r"^But\b",
    r"^There #",
    r" edge\b",
    r" no (?:more )?\w+ (?:of|for|in) it\b",
    r"Meanwhile|meantime",
)
