"""The core stratagems of 10th and 11th edition, as rules that any unit may be given."""

from functools import lru_cache

from msgspec.structs import replace

from mathhammer.model.editions import Edition
from mathhammer.model.effects import Role, Source
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.scenario import Situation
from mathhammer.model.units import Unit
from mathhammer.reading.notation.conditions import read_conditions
from mathhammer.reading.notation.effects import read_abilities
from mathhammer.rules.army.switching import COMMAND_REROLL

EPIC_CHALLENGE = "Epic Challenge"
# 10th edition's names, and what 11th calls them.
RENAMED = {"Grenade": "Explosives", "Tank Shock": "Crushing Impact"}

_GO_TO_GROUND = "Go to Ground"
_RAMMERS = {Edition.TENTH: "vehicle", Edition.ELEVENTH: "monster/vehicle"}
_THROW = 8  # inches


def core_stratagems(unit: Unit, edition: Edition, role: Role) -> tuple[Rule, ...]:
    if edition not in _RAMMERS:
        return ()
    big = [m for m in unit.models if not m.keywords.isdisjoint(_RAMMERS[edition].split("/"))]
    return _core(edition, role, max((model.toughness or 1 for model in big), default=1))


@lru_cache(maxsize=128)
def _core(edition: Edition, role: Role, dice: int) -> tuple[Rule, ...]:
    """A unit that rams rolls so many `dice`."""
    tenth, rammers, rules = edition is Edition.TENTH, _RAMMERS[edition], []
    ram = f"{dice}x 1 mortal wound on 5+ up to 6{'' if tenth else ' backfiring on 1'}"
    for name, users, effects in (
        (COMMAND_REROLL, "", "reroll one save" if role is Role.TARGET else "reroll one roll"),
        ("Grenade", "grenades/explosives", "6x 1 mortal wound on 4+: ranged"),
        ("Tank Shock", rammers, f"{ram}: melee and charged"),
        (EPIC_CHALLENGE, "character", "precision: melee and own character"),
        ("Smokescreen", "smoke", "in cover, stealth" if tenth else "in cover"),
        (_GO_TO_GROUND, "infantry", "in cover, invulnerable 6+: ranged"),
    ):
        known_as = name if tenth else RENAMED.get(name, name)
        rule = Rule(
            known_as,
            tuple(replace(e, source=Source(rule=known_as)) for e in read_abilities([effects], "")),
            Origin.STRATAGEM,
            cp=1,
            users=read_conditions([users], lambda _: False) if users else (),
        )
        rules.append(rule)
    return tuple(rules)


def why_barred(rule: Rule, edition: Edition, situation: Situation) -> str | None:
    """Beyond its users' keywords."""
    if rule.name == _GO_TO_GROUND and edition is Edition.ELEVENTH:
        return "11e has no such stratagem"
    if rule.origin is Origin.STRATAGEM and rule.name in ("Grenade", RENAMED["Grenade"]):
        if (
            situation.advanced
            or situation.engaged
            or situation.target_engaged
            or situation.overwatch
        ):
            return "it is for a unit's own turn, with no advance, and neither unit engaged"
        if situation.indirect:
            return "the target must be in sight"
        if situation.out_of_reach(_THROW):
            return f'the target is beyond {_THROW}"'
    return None
