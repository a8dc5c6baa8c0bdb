"""The abilities of the 1992 Battle Manual."""

from mathhammer.model.effects import EffectKind, Role, Written
from mathhammer.model.vocabulary import classic, modern

ATTACKER, TARGET = Role.ATTACKER, Role.TARGET
MANUAL = "1992"

# Which weapons may attack

MOVE_OR_FIRE = EffectKind(
    "move or fire",
    ATTACKER,
    {MANUAL: "No shot after --moved or --advanced, unless the bearer is a vehicle or rides."},
)
PISTOL = modern.PISTOL.means({MANUAL: "Can be used hand-to-hand too."}, written=Written.BARE)
GRENADE = modern.GRENADE.means(
    {MANUAL: 'Thrown: it reaches 2" plus twice the thrower\'s Strength, and 12" at most.'},
    written=Written.BARE,
)
EXTRA_WEAPON = EffectKind(
    "extra weapon",
    ATTACKER,
    {MANUAL: "May be fired as well as another weapon, and then loses its own bonus to hit."},
)
MAY_LAUNCH = EffectKind(
    "catastrophic launch",
    ATTACKER,
    {MANUAL: "A hit on its bearer may set its missiles off, which is named and not played."},
)
OWN_RULES = EffectKind(
    "own rules",
    ATTACKER,
    {MANUAL: "The weapon works by rules of its own that are not modelled, so it is not used."},
    without=("skill", "strength"),
)

HARMLESS = EffectKind(
    "harmless",
    ATTACKER,
    {MANUAL: "The weapon only hinders sight or movement, as smoke does, so it is not used."},
    without=("skill", "strength"),
)

# The hit roll

TO_HIT = modern.TO_HIT.means({MANUAL: "Adds to the hit roll, with no cap."})
SKILL = modern.SKILL.means({MANUAL: "Adds to BS, or hand-to-hand to WS."})
TO_BE_HIT = modern.TO_BE_HIT.means({MANUAL: "Adds to the enemy's hit rolls, with no cap."})
SOFT_COVER = EffectKind("soft cover", TARGET, {MANUAL: "-1 to be hit. --cover means this."})
HARD_COVER = EffectKind("hard cover", TARGET, {MANUAL: "-2 to be hit, in place of soft cover."})
RAPID_MOVING = EffectKind(
    "rapid moving", TARGET, {MANUAL: '-1 to be hit: it last moved 10" to 20".'}
)
VERY_RAPID_MOVING = EffectKind(
    "very rapid moving", TARGET, {MANUAL: '-2 to be hit: it last moved more than 20".'}
)
MOVEMENT = EffectKind(
    "movement N",
    TARGET,
    {MANUAL: 'It moves N", which counts against a conversion beam or a heavy webber.'},
)
POINT_BLANK = EffectKind(
    "auto hits at short range", ATTACKER, {MANUAL: "At short range it rolls no die to hit or jam."}
)
TWIN_LINKED = modern.TWIN_LINKED.means(
    {MANUAL: "One hit roll, and two hits on each model that it hits."}
)
SUSTAINED_FIRE = EffectKind(
    "sustained fire",
    ATTACKER,
    {
        MANUAL: "Shoots again after each hit that passes the damage roll, saved or not: +1 at the "
        "same model, -1 at the next once that one is slain. A 1 to hit then jams it."
    },
    synonyms=("following fire",),
)
EXPLODES_ON_JAM = EffectKind(
    "explodes on jam", ATTACKER, {MANUAL: "After a sustained fire jam, a 6 slays the firer."}
)

# Markers and flames

BLAST = modern.BLAST.means(
    {
        MANUAL: "A marker of radius N, such as 1.5; a miss scatters. It hits the models wholly "
        "under it, and those partly under it on 4+. With 0, only the model that it lands on."
    },
    written=Written.IN_INCHES,
)
TEMPLATE = classic.TEMPLATE.means(
    {
        MANUAL: "A flamer: it hits the models wholly covered, and those partly covered on 4+. "
        "A survivor catches fire on 4+. Also written R=template."
    },
    without=("skill",),
)
COVERS = EffectKind("covers N", ATTACKER, {MANUAL: "The flamer's template wholly covers N models."})
PARTLY_COVERS = EffectKind(
    "partly covers N", ATTACKER, {MANUAL: "The flamer's template partly covers N more models."}
)
SALVO = EffectKind(
    "linked bursts",
    ATTACKER,
    {
        MANUAL: "A thudd gun: three more markers follow the first, each touching the one before "
        "in a clock direction. No model is hit twice."
    },
)
BURROWS = EffectKind(
    "burrowing torpedo",
    ATTACKER,
    {
        MANUAL: 'A mole mortar: it needs 12" of range and no BS. A D6 sends it 2D6" astray or '
        "sets its radius, with 1 less Strength on a 2 or a 6."
    },
    without=("skill",),
)
DISTORTION = EffectKind(
    "distortion",
    ATTACKER,
    {
        MANUAL: 'A D-cannon: its marker moves D6" twice, with no BS. Whatever it hits is destroyed '
        "on 1-4, and on a 5 may be dropped or buried."
    },
    without=("skill", "strength"),
)
BEAMER = EffectKind(
    "conversion beam",
    ATTACKER,
    {
        MANUAL: "-1 to -4 to hit by the target's movement, and a marker that widens with range. "
        "It damages on 3+ with no armour save, and hits D3 locations of a vehicle."
    },
    without=("strength",),
)
RADIATION = EffectKind(
    "radiation",
    ATTACKER,
    {MANUAL: 'Its blast hits every model within D3", and one roll for Strength serves them all.'},
)
VORTEX = classic.VORTEX.means(
    {MANUAL: "Destroys every model that its marker touches, and a vehicle under its centre."},
    without=("strength",),
)
SPLASH = EffectKind(
    "splash",
    ATTACKER,
    {
        MANUAL: 'Each model within 2" of the one hit takes a S3 hit on 4+. With hellfire, it takes '
        "a wound on a 6, and only if the first model made its save."
    },
)
LINGERS = EffectKind(
    "lingers",
    ATTACKER,
    {MANUAL: "The marker stays for later turns, which are not followed."},
    idle="what it does in later turns depends on where the models move",
)

# Gases, webs and fields, which make no damage roll


def _affliction(phrase: str, meaning: str) -> EffectKind:
    return EffectKind(phrase, ATTACKER, {MANUAL: meaning}, without=("strength",))


POISON_GAS = _affliction(
    "poison gas", "Slays on 2+, or 3+ with a respirator. Sealed armour and tyranids are immune."
)
VIRUS = _affliction(
    "virus",
    'Slays on 3+, and then on 4+ within D6" of each victim. Sealed armour and tyranids are immune.',
)
GAS = _affliction("gas N+", "Disables on N+. Sealed armour, vehicles and robots are immune.")
CHOKES = EffectKind("chokes", ATTACKER, {MANUAL: "Daemons are immune to its gas too."})
DELUDES = EffectKind(
    "deludes", ATTACKER, {MANUAL: "One victim of its gas in 19 shrugs the illusion off at once."}
)
FLASH = _affliction(
    "photon flare",
    "Blinds, and so disables, on 2+, or 6 with a respirator. Not sealed armour. It may dazzle a "
    "charger instead, to WS1 for a round.",
)
STASIS = _affliction("stasis loop", "Disables every model that it hits, and nothing then harms it.")
GRAVITON = classic.GRAVITON.means(
    {MANUAL: "Disables a living model, and penetrates any armour."}, without=("strength",)
)
HAYWIRE = classic.HAYWIRE.means(
    {MANUAL: "Disables a vehicle, robot or terminator on 3+, and penetrates any armour."},
    without=("strength",),
)
WEBS = _affliction("webs", "Disables every model that it hits, with no save. Not a vehicle.")
WEBS_VEHICLES = EffectKind(
    "webs vehicles", ATTACKER, {MANUAL: "Its web stops a vehicle on 3+ to 6, by its movement."}
)
STRUGGLES = EffectKind(
    "struggles",
    TARGET,
    {MANUAL: "In a web, it breaks free if D6 + Strength is 9. If not, it saves or loses a wound."},
)

# The damage roll

STRENGTH = modern.STRENGTH.means({MANUAL: "Changes Strength."})
TOUGHNESS = modern.TOUGHNESS.means({MANUAL: "Changes Toughness."})
AUTO_DAMAGES = EffectKind(
    "auto damages",
    ATTACKER,
    {MANUAL: "Passes the damage roll without a die. Not against vehicles."},
    without=("strength",),
)
TOXIN = EffectKind(
    "toxin",
    ATTACKER,
    {
        MANUAL: "Passes the damage roll without a die, except against a vehicle, robot, daemon, "
        "avatar, tyranid or genestealer."
    },
)
HELLFIRE = EffectKind(
    "hellfire",
    ATTACKER,
    {MANUAL: "Damages on 2+, for D6 wounds, except against a vehicle or robot."},
)
SHRIEKER = EffectKind(
    "shrieker",
    ATTACKER,
    {MANUAL: "No damage roll, and a failed save slays. It cannot harm a vehicle or robot."},
    without=("strength",),
)

# Saves and damage

AP = modern.AP.means({MANUAL: "Improves the save modifier: +1 turns -1 into -2."})
TO_SAVE = modern.TO_SAVE.means({MANUAL: "Adds to armour saves."})
PRIMITIVE = EffectKind("primitive", ATTACKER, {MANUAL: "Armour of 4+ or better saves on 2+."})
INVULNERABLE = modern.INVULNERABLE.means(
    {MANUAL: "A second save, never modified, rolled when the armour fails. Also written 5++."}
)
IGNORES_INVULNERABLE = modern.IGNORES_INVULNERABLE.means({MANUAL: "Allows no second save."})
STORM_SHIELD = classic.STORM_SHIELD.means({MANUAL: "A second save of 5+, never modified."})
SLAYS = EffectKind(
    "slays", ATTACKER, {MANUAL: "A failed save slays the model, whatever its Wounds."}
)

# Vehicles

PENETRATION = EffectKind(
    "penetration X",
    ATTACKER,
    {MANUAL: "Rolls X against armour, in place of Strength + D6 + the Damage dice."},
)
OPEN_PENETRATION = EffectKind(
    "open penetration",
    ATTACKER,
    {MANUAL: "Rolls only a D6 against armour, but adds another after every 6."},
)
AUTO_PENETRATES = EffectKind("auto penetrates", ATTACKER, {MANUAL: "Penetrates any armour."})
STATIONARY = classic.STATIONARY.means(
    {MANUAL: "Hand-to-hand hits on this vehicle add D6 to penetration."}
)
SUPPORT_WEAPON = EffectKind(
    "support weapon",
    TARGET,
    {
        MANUAL: "Any penetration destroys it. The book gives it AV10. At long "
        "range, shots are shared at random with its crew."
    },
)
MERGES_HITS = EffectKind(
    "merges hits",
    ATTACKER,
    {MANUAL: "Hits on a vehicle become one of 3D6 + Strength, where that penetrates more often."},
)
IMMOBILISED = classic.IMMOBILISED.means({MANUAL: 'The same as "stationary", with no movement.'})

# Hand-to-hand

PARRY = classic.PARRY.means(
    {MANUAL: "In a fight, makes the enemy re-roll its highest die."}, written=Written.BARE
)
MORE_ATTACKS = modern.MORE_ATTACKS.means({MANUAL: "Changes the attack dice of an opposed roll."})
TWO_WEAPONS = classic.TWO_WEAPONS.means(
    {MANUAL: "+1 attack die. A model that lists two melee weapons or pistols has it already."}
)
TWO_HANDED = classic.TWO_HANDED.means({MANUAL: "No attack die for a second weapon."})
FRENZIED = EffectKind(
    "frenzied", ATTACKER, {MANUAL: "+2 to its score in a fight."}, synonyms=("frenzy",)
)
HIGHER_GROUND = EffectKind(
    "higher ground", ATTACKER, {MANUAL: "+1 to its score in a fight."}, synonyms=("higher up",)
)
BREAKS_OFF = EffectKind(
    "breaks off", ATTACKER, {MANUAL: "It fights one round with WS0, and then leaves the fight."}
)
OBSTACLE = EffectKind(
    "behind obstacle",
    TARGET,
    {MANUAL: "-1 to the score of an enemy that charges it, in the first round."},
    synonyms=("obstacle",),
)
UNARMED = classic.UNARMED.means({MANUAL: "-1 to its score in a fight: no knife and no claws."})
OWN_MODIFIER = EffectKind(
    "own save modifier N",
    ATTACKER,
    {MANUAL: "The model's hits in a fight are saved at -N, unless its weapon does better."},
)
HUNTING_LANCE = EffectKind(
    "hunting lance", ATTACKER, {MANUAL: "Lasts one round of a fight, with +2 score if --charged."}
)
BANSHEE_MASK = EffectKind(
    "banshee mask",
    ATTACKER,
    {MANUAL: "If --charged, its opponents have WS0 in the first round, and fire no overwatch."},
    without=("strength",),
)
OPENING_SHOT = EffectKind(
    "opening shot",
    ATTACKER,
    {MANUAL: "Fired with BS at its bearer's first opponent, before a fight. It takes no hand."},
)
MANDIBLASTER = EffectKind(
    "damages on toughness",
    ATTACKER,
    {MANUAL: "The damage roll is passed on a D6 equal to the target's Toughness, or more."},
    without=("strength",),
)

# Force weapons

PSI_POINTS = EffectKind(
    "psi points N",
    ATTACKER,
    {MANUAL: "Spends N on each hit, for +N Strength and -N to the save. With no N, none is spent."},
    written=Written.EITHER_WAY,
)
WITCH_BLADE = EffectKind("doubles psi points", ATTACKER, {MANUAL: "Each psi point counts twice."})
FORCE_ROD = EffectKind(
    "strength from psi points",
    ATTACKER,
    {MANUAL: "The psi points that it spends are its Strength, and do not change the save."},
)
PSYCHIC_BLAST = EffectKind(
    "psychic blast",
    ATTACKER,
    {MANUAL: "Hits without a roll. 2D6 plus its psi points are its Strength and save modifier."},
    without=("skill", "strength"),
)
