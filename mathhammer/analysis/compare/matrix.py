"""Every attacker, with every what-if, against every target."""

from collections.abc import Iterator, Sequence
from itertools import islice, product

from msgspec.structs import replace

from mathhammer import limits
from mathhammer.analysis.attack import sampling_for
from mathhammer.analysis.batch import Workers
from mathhammer.analysis.compare.durability import check_costed, toughest_first
from mathhammer.analysis.compare.grid import PHASES, Grid, Question, RowPlan, Swept
from mathhammer.analysis.compare.verdict import durability_verdict, verdict
from mathhammer.analysis.scoring import Measure, difference, too_close, weighted_mean
from mathhammer.errors import TooLargeError
from mathhammer.model.units import Force
from mathhammer.reading.questions.batches import Sides
from mathhammer.reading.questions.rules_in_play import Offer
from mathhammer.reading.questions.scenarios import AS_ASKED
from mathhammer.results.attack import Metric, Result, renamed
from mathhammer.results.comparison import Column, Comparison, Row, Score, Setting
from mathhammer.results.remarks import About, Remark

TRIALS = 100_000
_STRIP = 32  # columns that are worked down together, so that a run of cells has few distinct sides


def compare(sides: Sides, question: Question, workers: Workers) -> Comparison:
    if question.durability:
        check_costed(sides.targets)
    grid = Grid(sides, question)
    count = len(grid.rows) * len(grid.columns)
    most = limits.CLUSTER_CELLS if workers.executor else limits.CELLS
    if count > most:
        raise TooLargeError(
            f"this comparison has {count:,} cells, and the limit is {most:,}. Split it up."
        )
    rows, columns = grid.distinct()
    down = {row: at for at, row in enumerate(dict.fromkeys(rows))}
    across = {column: at for at, column in enumerate(dict.fromkeys(columns))}
    firsts = list(across)
    strips = [firsts[at : at + _STRIP] for at in range(0, len(firsts), _STRIP)]
    scenarios = (grid.scenario(*cell) for strip in strips for cell in product(down, strip))
    sampling = sampling_for(sides.reader.options, TRIALS)
    answers = iter(workers.resolve(scenarios, len(down) * len(across), sampling))
    found: list[list[Result]] = [[] for _ in down]
    for strip, own in product(strips, found):
        own += islice(answers, len(strip))

    def cells() -> Iterator[Result]:
        for own, row in zip(grid.rows, rows, strict=True):
            results, attacker = found[down[row]], sides.attackers[own.attacker]
            for other, column in zip(grid.columns, columns, strict=True):
                result = results[across[column]]
                if (own.attacker, other.target) != (row.attacker, column.target):
                    foe = sides.targets[other.target]
                    result = renamed(result, attacker.name, foe.name, attacker.units + foe.units)
                yield result

    comparison = tabulated(grid, list(cells()))
    asked, rules_on = list[Row](), list[tuple[int, Row]]()
    for row in comparison.rows:
        if row.without or row.target_without:
            rules_on.append((len(asked), row))
        else:
            asked.append(row)
    return replace(comparison, rows=tuple(asked), rules_on=tuple(rules_on))


def tabulated(grid: Grid, results: Sequence[Result]) -> Comparison:
    """`results` are the cells, row by row."""
    sides, question = grid.sides, grid.question
    question.measure.check_produced(results)
    headings = tuple(
        Column(
            _label(sides.target_labels[at], swept, sides.targets),
            sides.targets[at].name,
            grid.weights[at],
            _setting(swept),
        )
        for at, swept in grid.columns
    )
    scored = _marked(list(_rows(grid, headings, results)), question.measure)
    if question.sort:
        scored = _sorted(scored, question.measure, headings)
    comparison = Comparison(
        edition=str(sides.reader.edition),
        metric=question.measure.metric,
        per_points=question.measure.per_points,
        rows=tuple(scored),
        columns=headings,
        verdict=(),
        remarks=tuple(Remark(About.NOTE, note) for note in _uncosted(sides, question)),
        target_with=tuple(map(str, sides.reader.options.target_buffs)),
    )
    if not question.durability:
        return replace(comparison, verdict=tuple(verdict(comparison.folded(), question.measure)))
    costs = [sides.targets[at].points for at, _ in grid.columns]
    ranked = toughest_first(scored, headings, costs)
    return replace(
        comparison, durability=ranked, verdict=tuple(durability_verdict(ranked, headings))
    )


def _rows(grid: Grid, columns: Sequence[Column], results: Sequence[Result]) -> Iterator[Row]:
    """A what-if comes after its plain case, and is measured against it."""
    sides, measure = grid.sides, grid.question.measure
    has_overall = len(columns) > 1 and columns[0].setting is None
    plain: list[Metric | None] = []
    for at, plan in enumerate(grid.rows):
        attacker, what_if = sides.attackers[plan.attacker], plan.what_if
        own = tuple(results[at * len(columns) : (at + 1) * len(columns)])
        if what_if == AS_ASKED:
            plain_results = own
        elif _is_in_vain(plan, own, plain_results):
            continue
        offer = plan.offer or Offer("")
        points = attacker.points and attacker.points + ((offer.points or 0) if what_if.rules else 0)
        values = [measure.of(result, points) for result in own]
        values.append(weighted_mean(values, [column.weight for column in columns]))
        tried = ", ".join(map(str, what_if.buffs + what_if.rules + what_if.detachments)) or None
        theirs = what_if.target_buffs + what_if.target_rules + what_if.target_detachments
        target_tried = ", ".join(map(str, theirs)) or None
        label = _label(sides.attacker_labels[plan.attacker], plan.swept, sides.attackers)
        label += f" ({plan.phase})" * bool(plan.phase)
        without, target_without = (
            ", ".join(n) or None for n in (what_if.without, what_if.target_without)
        )
        if what_if != AS_ASKED:
            verb = "without" if without or target_without else "with"
            whose = " " if tried or without else ", target "
            label += f"{whose}{verb} {tried or without or target_tried or target_without}"
            scores = [
                Score(value, difference(value, before) if value and before else None)
                for value, before in zip(values, plain, strict=True)
            ]
        else:
            plain, scores = values, [Score(value) for value in values]
        yield Row(
            label=label,
            attacker=attacker.name,
            points=points,
            results=own,
            scores=tuple(scores[:-1]),
            overall=scores[-1] if has_overall else None,
            tried=tried,
            target_tried=target_tried,
            setting=_setting(plan.swept),
            phase=plan.phase,
            cp=offer.cp,
            added_points=offer.points,
            detachment_points=offer.detachment_points,
            without=without,
            target_without=target_without,
        )


def _is_in_vain(plan: RowPlan, results: Sequence[Result], plain: Sequence[Result]) -> bool:
    """Says whether the row tries a rule that touched no roll."""
    if not plan.offer or [r.damage for r in results] != [r.damage for r in plain]:
        return False  # which spares working out the other metrics
    return [r.metrics for r in results] == [r.metrics for r in plain]


def _marked(rows: list[Row], measure: Measure) -> list[Row]:
    """Mark the best of each column, among rows that face the same target in one phase."""
    rivals: dict[tuple[Setting | None, str | None], list[int]] = {}
    for at, row in enumerate(rows):
        if not (row.target_tried or row.target_without or row.without):
            rivals.setdefault((row.setting, row.phase), []).append(at)
    grid = [[*row.scores, row.overall or Score(None)] for row in rows]
    for group, column in product(rivals.values(), range(len(grid[0]))):
        values = {at: value for at in group if (value := grid[at][column].value)}
        if len(values) > 1:
            best = max(values.values(), key=lambda value: measure.sign * value.mean)
            for at, value in values.items():
                if too_close(value, best) and (best.mean or measure.sign < 0):
                    grid[at][column] = replace(grid[at][column], best=True)
    return [
        replace(row, scores=tuple(scores[:-1]), overall=scores[-1] if row.overall else None)
        for row, scores in zip(rows, grid, strict=True)
    ]


def _sorted(rows: list[Row], measure: Measure, columns: Sequence[Column]) -> list[Row]:
    """Puts the best first, with each plain case followed by its own what-ifs."""

    def rank(row: Row) -> float:
        mean = weighted_mean([s.value for s in row.scores], [column.weight for column in columns])
        return -measure.sign * mean.mean if mean else float("inf")

    families: list[list[Row]] = []
    for row in rows:
        if not row.what_if:
            families.append([])
        families[-1].append(row)
    order = (None, *PHASES)
    families.sort(key=lambda family: (order.index(family[0].phase), rank(family[0])))
    return [row for plain, *what_ifs in families for row in (plain, *sorted(what_ifs, key=rank))]


def _label(name: str, swept: Swept | None, forces: Sequence[Force]) -> str:
    if swept is None:
        return name
    value = swept.sweep.label(swept.value)
    return f"{name} ({value})" if forces[1:] else value


def _setting(swept: Swept | None) -> Setting | None:
    return (swept.sweep.name, swept.value) if swept else None


def _uncosted(sides: Sides, question: Question) -> Iterator[str]:
    attackers = zip(sides.attackers, sides.attacker_labels, strict=True)
    names = [name for force, name in attackers if not force.points]
    if names and question.measure.per_points:
        yield (
            f"No points cost above 0 for {', '.join(names)}, so no figure per 100 points. "
            'Add points: to a unit, or "80pts" to a stat line.'
        )
