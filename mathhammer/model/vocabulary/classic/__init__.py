"""The abilities of 7th edition and the 5th edition house rules, in the order of an attack."""

# ruff: noqa: F403, I001
from mathhammer.model.vocabulary.classic.weapons import *
from mathhammer.model.vocabulary.classic.rolls import *
from mathhammer.model.vocabulary.classic.harm import *
from mathhammer.model.vocabulary.classic.minds import *
from mathhammer.model.vocabulary.classic.fights import *
