"""Which weapons may attack, and which of them a model may use together."""

from mathhammer.model.units import Model
from mathhammer.model.vocabulary import modern as words
from mathhammer.rules.arms import Line
from mathhammer.rules.modern.clash import Clash

_SNAP_SHOOTING_RANGE = 24


def barred(clash: Clash) -> str | None:
    """Why the line cannot attack, if it cannot."""
    line, situation, attack = clash.line, clash.situation, clash.attack
    hunts = line.lists(words.HUNTER) and clash.ledger.edition in words.HUNTER.meanings
    if hunts and words.HUNTER not in attack:
        return "the target is not one that it hunts"
    if not clash.ranged:
        return None
    if situation.out_of_reach(clash.profile.range):
        return f'out of range ({clash.profile.range:g}")'
    if situation.advanced and words.ASSAULT not in attack:
        return "only Assault weapons fire after advancing"
    if situation.indirect and (words.INDIRECT_FIRE not in attack or words.TORRENT in attack):
        return "it cannot fire at an unseen target"
    if situation.engaged and words.BLAST in attack:
        return "Blast weapons cannot fire at an engaged unit"
    if situation.engaged and words.PISTOL not in attack and not line.bearer.is_monster_or_vehicle:
        return "only pistols, monsters and vehicles fire while engaged"
    if situation.overwatch and "titanic" in line.bearer.keywords:
        return "Titanic units cannot fire Overwatch"
    snap_shooting = situation.overwatch and clash.book.snap_shooting
    if snap_shooting and (situation.engaged or situation.out_of_reach(_SNAP_SHOOTING_RANGE)):
        return f'Overwatch needs an unengaged unit within {_SNAP_SHOOTING_RANGE}"'
    return None


def alternatives(model: Model, lines: list[Line]) -> list[list[Line]]:
    if lines and lines[0].profile.melee:
        main = [line for line in lines if not line.lists(words.EXTRA_ATTACKS)]
        return [
            [
                line.times(1) if line is chosen else line
                for line in lines
                if line is chosen or line not in main
            ]
            for chosen in main
        ] or [lines]
    if model.is_monster_or_vehicle:
        return [lines]
    pistols = [line for line in lines if line.lists(words.PISTOL)]
    return list(filter(None, ([line for line in lines if line not in pistols], pistols)))
