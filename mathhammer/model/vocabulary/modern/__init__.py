"""The abilities of 9th, 10th and 11th editions, in the order of an attack."""

# ruff: noqa: F403, I001
from mathhammer.model.effects import EffectKind, Role, Trait, kinds_with
from mathhammer.model.vocabulary.modern.terms import *
from mathhammer.model.vocabulary.modern.weapons import *
from mathhammer.model.vocabulary.modern.hits import *
from mathhammer.model.vocabulary.modern.wounds import *
from mathhammer.model.vocabulary.modern.harm import *
from mathhammer.model.vocabulary.modern.recovery import *
from mathhammer.model.vocabulary.modern.turn import *

# A rule known only by its name. No edition has it, so it is always reported as not applied.
UNMODELLED = EffectKind("not modelled", Role.EITHER, {})
# What an effect becomes when its condition cannot hold in a question. No edition plays these.
SET_ASIDE = {role: EffectKind(f"set aside, for the {role.value}", role, {}) for role in Role}

SINGLE_USES = kinds_with(Trait.SINGLE_USE)
