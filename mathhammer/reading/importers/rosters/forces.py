"""A BattleScribe or New Recruit roster as an army."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from mathhammer.errors import InputError, located, quoted
from mathhammer.model.editions import Edition
from mathhammer.model.named_rules import Origin, Rule
from mathhammer.model.units import Unit
from mathhammer.reading.importers.building import distinct
from mathhammer.reading.importers.lists.fitting import Counting, Listed, ListedUnit, Squad
from mathhammer.reading.importers.lists.heading import battle_size
from mathhammer.reading.importers.lists.names import Names
from mathhammer.reading.importers.lists.text_lists import Muster
from mathhammer.reading.importers.rosters import selections
from mathhammer.reading.importers.rosters.bonuses import bonuses_for, without_bonuses
from mathhammer.reading.importers.rosters.rule_texts import RuleTexts, is_called, is_core
from mathhammer.reading.importers.rosters.tree import Branch
from mathhammer.reading.importers.rosters.units import kinds_of, read_unit
from mathhammer.reading.naming import clean, one_line
from mathhammer.reading.packs.catalogue import Catalogue, Packs
from mathhammer.reading.profiles.army import Army, finish_army
from mathhammer.rules.army.sharing import with_army_rules

_SYSTEMS = {"d6a9": Edition.TENTH, "d610": Edition.ELEVENTH}  # by the end of the system's id
_ATTACHMENT = re.compile("lead|support|attach|join|^$", re.IGNORECASE)


def read_roster(roster: Branch, file_name: str, packs: Packs) -> Army:
    edition = _edition(roster)
    forces = [force for top in roster.each("forces") for force in top.and_below("forces")]
    listed = {s: force for force in forces for s in force.each("selections") if _is_unit(s)}
    if not listed:
        raise InputError("this roster has no units. Add some, and export it again.")
    warnings = []
    stated, total = selections.points(roster), sum(selections.total_points(s) or 0 for s in listed)
    if stated and abs(stated - total) >= 1:
        warnings.append(f"The roster states {stated:g} points, but its units cost {total:g}.")
    name, source = roster.name or file_name, _source(roster, forces, file_name)
    links, limit = _bodyguards(list(listed)), _limit(roster, forces)
    if not any(selections.bodies(part) for unit in listed for part in unit.and_below()):
        with located("this roster has names but no profiles"):
            muster = _looked_up(list(listed), forces[0], packs[edition])
            return replace(muster.army(name, source, links, warnings), limit=limit)
    shared = _shared_rules(forces, listed)
    texts = {force: RuleTexts(packs[edition], _faction(force), shared.keys()) for force in forces}
    read: list[Unit | None] = []
    for selection, force in listed.items():
        try:
            read.append(read_unit(selection, texts[force], edition))
        except InputError as error:
            read.append(None)
            warnings.append(one_line(f"{clean(selection.name)} is left out: {error}"))
    kept = [selection for selection, unit in zip(listed, read, strict=True) if unit]
    detachments = [rule for force in forces for rule in _detachment_rules(force, texts[force])]
    own = {name: texts[forces[0]].of_rule(rule, Origin.ARMY) for name, rule in shared.items()}
    rules = distinct((*(rule for each in own.values() for rule in each), *detachments))
    chosen = tuple(dict.fromkeys(clean(d.name) for force in forces for d in _detachments(force)))
    finished = list(read)
    for at, (selection, force) in enumerate(listed.items()):
        if unit := read[at]:
            guard = links.get(at, at)
            attached = (n for n in range(len(read)) if n != at and links.get(n, n) == guard >= 0)
            bonuses = bonuses_for(unit, [u for n in attached if (u := read[n])], rules)
            plain = without_bonuses(unit, texts[force].sheet(selection.name), bonuses)
            finished[at] = replace(plain, detachments=chosen)
    units = finish_army(finished, links, warnings, [selection["customName"] for selection in kept])
    # A rule that units list for themselves is only theirs.
    claimed = {rule.name for selection in kept for rule in selection.each("rules")}
    without = {
        unit.name: [
            rule.name
            for name in (own.keys() & claimed) - {rule.name for rule in selection.each("rules")}
            for rule in own[name]
            if rule in rules
        ]
        for unit, selection in zip(units, kept, strict=True)
    }
    units = with_army_rules(units, rules, without)
    return Army(name, edition, source, units, rules, tuple(warnings), limit=limit)


def _looked_up(units: Sequence[Branch], force: Branch, catalogue: Catalogue) -> Muster:
    headings = [force["catalogueName"], *(f"Detachment: {d.name}" for d in _detachments(force))]
    muster = Muster([unit.name for unit in units], headings, catalogue)
    for at, unit in enumerate(units):
        if names := muster.names[at]:
            kinds, shared = kinds_of(unit)
            squads = [Squad(kind.name, kind.count, _wargear(kind.gear, names)) for kind in kinds]
            # What is chosen once on the unit may be for each of its models.
            items = [
                item._replace(number=None, counting=Counting.RUN) if item.number == 1 else item
                for item in _wargear(shared, names)
            ]
            with located(clean(unit.name)):
                points = selections.total_points(unit)
                muster.add(at, ListedUnit(unit.name, points, None, squads, items))
    return muster


def _wargear(gear: Iterable[Branch], names: Names) -> list[Listed]:
    named = filter(selections.is_only_a_name, gear)
    return [Listed(s.name, selections.number(s), names.wargear(s.name)) for s in named]


def _limit(roster: Branch, forces: Iterable[Branch]) -> int | None:
    """Returns the points of the battle size, or else the limit that the player set."""
    settings = (s for force in forces for s in force.each("selections") if not _is_unit(s))
    sizes = (part.name for s in settings if "size" in s.name.lower() for part in s.and_below())
    stated = (c["value"] for c in roster.each("costLimits") if c.name.lower() in ("pts", "points"))
    typed = (int(float(text)) for text in stated if re.fullmatch(r"[1-9]\d{0,5}(\.0*)?", text))
    return battle_size(list(sizes)) or next(typed, None)


def _faction(force: Branch) -> str:
    """Takes the faction from a name such as "Imperium - Adeptus Astartes - Space Wolves"."""
    parts = (part.removesuffix("Library").strip() for part in force["catalogueName"].split(" - "))
    return one_line(["", *filter(None, parts)][-1])[:100]


def _shared_rules(forces: Iterable[Branch], units: Iterable[Branch]) -> dict[str, Branch]:
    """Finds the army's rules, which are those that a force or several datasheets list."""
    listed = {(unit.name, rule.name): rule for unit in units for rule in unit.each("rules")}
    datasheets = Counter(name for _, name in listed)
    common = (rule for rule in listed.values() if datasheets[rule.name] > 1)
    rules = (*common, *(rule for force in forces for rule in force.each("rules")))
    return {rule.name: rule for rule in rules if not is_core(rule.name)}


def _detachments(force: Branch) -> list[Branch]:
    settings = (s for s in force.each("selections") if not _is_unit(s))
    chosen = (s for s in settings if s.name.lower().startswith("detachment"))
    return [detachment for setting in chosen for detachment in setting.each("selections")]


def _detachment_rules(force: Branch, texts: RuleTexts) -> Iterator[Rule]:
    """A roster carries no stratagems, and may carry no rules for its detachment."""
    for chosen in _detachments(force):
        known = texts.catalogue.detachment(texts.faction, chosen.name)
        listed = [
            (r.name, r["description"]) for part in chosen.and_below() for r in part.each("rules")
        ]
        listed += [
            (p.name, " ".join(selections.columns(p).values()))
            for p in selections.prose_profiles(chosen)
        ]
        for name, text in listed:
            rules = texts.read(name, text, Origin.DETACHMENT)
            if rules and known and not any(rule.effects for rule in rules):
                rules = tuple(r for r in known.rules if is_called(r, name)) or rules
            yield from (replace(rule, detachment=clean(chosen.name)) for rule in rules)
        if known:
            yield from known.rules * (not listed) + known.stratagems
        elif not listed:
            yield Rule(clean(f"{chosen.name} detachment"), origin=Origin.DETACHMENT)


def _edition(roster: Branch) -> Edition:
    if edition := _SYSTEMS.get(roster["gameSystemId"][-4:]):
        return edition
    system = roster["gameSystemName"] or roster["gameSystemId"]
    if named := re.fullmatch(r"warhammer 40,?000\W+(1[01])th edition", system, re.IGNORECASE):
        return Edition(f"{named[1]}e")
    raise InputError(
        f"this roster is for {quoted(system) if system else 'no game system'}. Only those for "
        "Warhammer 40,000 10th and 11th editions can be read. Write its units as a profile file."
    )


def _source(roster: Branch, forces: Iterable[Branch], file_name: str) -> str:
    builder = "New Recruit" if "newrecruit" in roster["generatedBy"] else "BattleScribe"
    catalogues = dict.fromkeys(
        f"{force['catalogueName']} revision {force['catalogueRevision'] or 'unknown'}"
        for force in forces
        if force["catalogueName"]
    )
    return ", ".join((f"{file_name} ({builder})", *catalogues))


def _is_unit(selection: Branch) -> bool:
    if "Configuration" in selections.categories(selection):
        return False
    parts = selection.and_below()
    return any(part["type"] in ("unit", "model") or selections.bodies(part) for part in parts)


def _bodyguards(units: Sequence[Branch]) -> dict[int, int]:
    """Maps each leader's place to its bodyguard's, which is -1 if it is not in the roster."""
    places = {part["id"]: at for at, unit in enumerate(units) for part in unit.and_below()}
    return {
        at: places.get(link["to"], -1)
        for at, unit in enumerate(units)
        for part in unit.and_below()
        for link in part.each("associations")
        if link["to"] and link["type"] != "incoming" and _ATTACHMENT.search(link.name)
    }
