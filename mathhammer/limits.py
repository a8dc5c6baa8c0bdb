"""The largest of everything that mathhammer takes. All are well above any real game."""

MODELS = 1_000  # in one entry, and weapons on one model
WOUNDS = 1_000  # of one model
FIGURE = 100  # any other characteristic, Damage, modifier or face of a die
POINTS = 1_000_000  # of one imported unit
DICE = 20  # in one roll such as 3D6
ATTACKS = 5_000  # that one unit can make, at the luckiest
POOL = 20_000  # dice in hand at any later step
WEAPON_LINES = 200
CELLS = 100_000  # of one comparison
CLUSTER_CELLS = 2_000_000  # the same, on an executor of the caller's
ROUNDS = 12  # of a fight
LOADOUTS = 20_000  # of one unit
ARMY_UNITS = 20  # that `commit` chooses among
ALLOCATION_UNITS = 40  # on each side of `allocate`
OPPONENTS = 64  # of `matchup`
IMPROVE_OPPONENTS = 12  # the same, with --improve
TABLE_WOUNDS = 400  # of a target of `commit` or `allocate`, whose tables grow with their square
SWEEP_VALUES = 200
STATES = 2_500  # distinct ways in which one side can be hurt
TRIALS = 10**11
THREADS = 1_024

TEXT = 4_000  # characters in one name, stat line or ability
FILE_BYTES = 4_000_000
ROSTER_BYTES = 20_000_000  # of a roster, and of what a zipped one unpacks to
DATACARDS_BYTES = 20_000_000  # of one faction's file that `update` reads
FAULTS = 200  # that one reading of a file reports
NESTING = 32
VALUES = 500_000  # in one YAML file, once its aliases are expanded
