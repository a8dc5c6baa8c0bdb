"""Writes an army as text, in each of the layouts that list builders use."""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from mathhammer.model.units import Weapon


class Drawn(NamedTuple):
    name: str
    points: int
    armed: Counter  # the number of models, by their kind and the names of what they hold
    enhancement: str = ""

    def enhanced(self, form):
        """Returns the line, if any, that names its enhancement."""
        return [form.format(self.enhancement)] if self.enhancement else []

    def as_read(self, sheet):
        """Two of a piece of wargear are one rule, so only weapons are counted."""
        weapons, armed = {weapon.name for weapon in sheet.weapons}, Counter()
        for (kind, held), number in self.armed.items():
            kept = [name for name in held if name in weapons] + list(set(held) - weapons)
            armed[kind, tuple(sorted(kept))] += number
        return armed

    @property
    def size(self):
        return self.armed.total()

    def kinds(self):
        """Yields each kind's name, its number, its wargear in all and its models' own."""
        for kind in dict.fromkeys(kind for kind, _ in self.armed):
            groups = [(n, Counter(held)) for (own, held), n in self.armed.items() if own == kind]
            every = Counter(name for n, held in groups for name in [*held.elements()] * n)
            yield kind, sum(n for n, _ in groups), every, groups


def held_by(sheet, items, as_read=False):
    """Returns the names that a list has for these weapons and rules."""
    names = [item.name for item in items if isinstance(item, Weapon)]
    if as_read:  # an army tells namesakes apart
        known = {weapon.name.casefold(): weapon.name for weapon in sheet.weapons}
        names = [known.get(n.casefold()) or known[n.rpartition(" (")[0].casefold()] for n in names]
    rules = Counter(item.name for item in items if not isinstance(item, Weapon))
    for gear in sheet.wargear:
        copies = rules[gear.rules[0].name] if gear.rules else 0
        if gear.name in names:
            continue
        names += [gear.name] * copies
    return tuple(sorted(names))


def run(held, last=", "):
    names = [f"{n}x {name}" if n > 1 else name for name, n in held.items()]
    return last.join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def bulleted(unit, inner, counted=lambda n, name: f"{n}x {name}"):
    for kind, number, every, _ in unit.kinds():
        if unit.size > 1:
            yield f"  • {counted(number, kind)}"
        for at, (name, n) in enumerate(every.items()):
            yield (inner(at) if unit.size > 1 else "  • ") + counted(n, name)


def total(units):
    return sum(unit.points for unit in units)


def app(edition, faction, detachment, units, inner=lambda _: "     ◦ "):
    lines = [f"Test ({total(units)} Points)", "", faction, detachment]
    lines += ["Strike Force (2,000 Points)", "", "OTHER DATASHEETS"]
    for unit in units:
        lines += ["", f"{unit.name} ({unit.points} Points)", *bulleted(unit, inner)]
        lines += unit.enhanced("  • Enhancements: {}")
    version = "1.29.0" if edition == "10e" else "2.6.0"
    return "\n".join((*lines, "", f"Exported with App Version: v{version} (1), Data Version: v9"))


def app_continued(*army):
    return app(*army, inner=lambda at: "      " if at else "    • ")


def tournament_heading(edition, faction, detachment, units):
    lines = [f"+ FACTION KEYWORD: {faction}", f"+ DETACHMENT: {detachment}"]
    lines += ["+ FORCE DISPOSITION: Take and Hold"] if edition == "11e" else []
    return ["+" * 30, *lines, f"+ TOTAL ARMY POINTS: {total(units)}pts", "+" * 30, ""]


def new_recruit_gw(*army):
    lines = tournament_heading(*army)
    for unit in army[-1]:
        lines += ["", f"{unit.size}x {unit.name} ({unit.points} pts)"]
        lines += (line[2:] for line in bulleted(unit, lambda _: "      • "))
        lines += unit.enhanced("• {} (+10 pts)")
    return "\n".join(lines)


def new_recruit_wtc(*army):
    lines = tournament_heading(*army)
    for unit in army[-1]:
        title, kinds = f"{unit.size}x {unit.name} ({unit.points} pts)", list(unit.kinds())
        heads = [f"• {number}x {kind}" for kind, number, *_ in kinds] if kinds[1:] else [title]
        lines += [title] if kinds[1:] else []
        for head, (_, number, _, groups) in zip(heads, kinds, strict=True):
            runs = [f"{n} with {run(held)}" if number > 1 else run(held) for n, held in groups]
            if not any(held for _, held in groups):
                lines.append(head)
            else:
                lines += [head, *(f"    {r}" for r in runs)] if runs[1:] else [f"{head}: {runs[0]}"]
        lines += unit.enhanced("Enhancement: {} (+10 pts)")
    return "\n".join(lines)


def new_recruit_plain(edition, faction, detachment, units):
    lines = [f"{faction} - Test - [{total(units)} pts]", "", "## Configuration"]
    lines += [f"Detachment: {detachment}", *["Force Disposition: Disruption"] * (edition == "11e")]
    lines += ["", f"## Other [{total(units)} pts]"]
    for unit in units:
        title = f"{unit.name} [{unit.points} pts]:"
        models = [(n, kind, run(Counter(held))) for (kind, held), n in unit.armed.items()]
        if unit.size > 1:
            lines += [title, *(f"• {n}x {kind}: {held}" for n, kind, held in models)]
        else:
            lines.append(f"{title} {''.join(unit.enhanced('{}, '))}{models[0][2]}")
    return "\n".join(lines)


def list_forge(edition, faction, detachment, units):
    disposition = "Take and Hold - " if edition == "11e" else ""
    lines = [f"Test - {faction} - {disposition}{detachment} ({total(units)} Points)", "", "Other:"]
    for unit in units:
        own = bulleted(unit, lambda _: "• ", lambda n, name: f"{n}x {name}" if n > 1 else name)
        lines += [f"{unit.name} ({unit.points} pts)", *map(str.strip, own)]
        lines += [*unit.enhanced("• E: {}"), ""]
    return "\n".join(lines)


def war_organ(edition, faction, detachment, units):
    points = " (3/3 Detachment Points)" if edition == "11e" else ""
    lines = [f"Test [{total(units)} points]", faction, "", f"Detachments: {detachment}{points}"]
    for unit in units:
        lines += ["", f"{unit.name} [{unit.points} points]"]
        for (kind, held), n in unit.armed.items():
            wargear = run(Counter(held), " and ")
            models = f"{n} {kind} with " if wargear else f"{n} {kind}"
            lines.append(f"\t• {models if unit.size > 1 else ''}{wargear}")
        lines += unit.enhanced("\t• {} [+10 points]")
    return "\n".join((*lines, "", "Created with WarOrgan"))


def iron_built(edition, faction, detachment, units):
    points = " (3DP)" if edition == "11e" else ""
    lines = ["+====", f"Test — {faction}", f"{detachment}{points}", "+====", "", "── OTHER ──"]
    for unit in units:
        lines += ["", f"{unit.name} [{unit.points} pts]"]
        for kind, number, every, _ in unit.kinds():
            lines += [f"{number}x {kind}"] if unit.size > 1 else []
            named = (f"{name} x{n}" if n > 1 or number > 1 else name for name, n in every.items())
            lines += [f"Weapons: {', '.join(named)}"] if every else []
        lines += unit.enhanced("Enhancement: {}")
    return "\n".join((*lines, "", f"Total: {total(units)} pts"))


class Layout(NamedTuple):
    write: Callable
    by_model: bool  # it says what each model has, and not only each kind


LAYOUTS = [
    Layout(app, by_model=False),
    Layout(app_continued, by_model=False),
    Layout(new_recruit_gw, by_model=False),
    Layout(new_recruit_wtc, by_model=True),
    Layout(new_recruit_plain, by_model=True),
    Layout(list_forge, by_model=False),
    Layout(war_organ, by_model=True),
    Layout(iron_built, by_model=False),
]
