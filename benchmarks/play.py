"""`play`: a line of an open game, against the same question from the shell."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.measure import Measure, WrongAnswerError, python, seconds
from mathhammer.analysis.play.session import Session
from mathhammer.report.game import Answers
from mathhammer.results.game import Asked, Planned, Request

QUESTION_BAR = 0.2
NEXT_BAR = 0.333
LISTS = "11e-tau-app.txt", "11e-world-eaters-newrecruit-gw.txt"
# No question is asked twice, and each casualty leaves a unit in a state that is new.
QUESTIONS = (
    ("Crisis Fireknife Battlesuits", "Maulerfiend"),
    ("Crisis Sunforge Battlesuits [at 6]", "Chaos Rhino"),
    ("Pathfinder Team", "Khorne Berzerkers"),
    ("Crisis Starscythe Battlesuits", "Goremongers"),
    ("The Twin Lance", "Exalted Eightbound"),
    ("Stealth Battlesuits", "Chaos Spawn"),
    ("Vespid Stingwings", "Eightbound"),
)
CASUALTIES = ("maulerfiend -7", "berzerkers -5", "rhino -3", "goremongers dead", "spawn 2 -5")


def run(rosters: Path | None) -> Iterator[Measure]:
    """It is measured only if there is a folder of the sample lists."""
    if not rosters:
        return
    mine, theirs = (str(rosters.resolve() / name) for name in LISTS)
    with TemporaryDirectory() as folder:
        session = Session.start(mine, theirs, f"{folder}/game.yaml", {})
        _typed(session, "kroot > spawn 2")  # so that the kernel is compiled

        times = []
        for attacker, target in QUESTIONS:
            query = ("attack", f"{mine}:{attacker}", f"{theirs}:{target}", "--format", "json")
            times.append(_both(session, f"{attacker} > {target}", query))
        yield _ratio("A question in play, against the shell", times, QUESTION_BAR)

        _typed(session, "next")
        times = []
        for casualty in CASUALTIES:
            _typed(session, casualty)
            times.append(_both(session, "next", ("allocate", mine, "--vs", theirs)))
        yield _ratio("next after a casualty, against allocate", times, NEXT_BAR)


def _typed(session: Session, line: str) -> object:
    """Answers a line, and puts the answer into words as the prompt would."""
    answer = session.run(line)
    assert answer and not isinstance(answer, Request)
    Answers(80).lines(answer)
    return answer


def _both(session: Session, line: str, command: tuple[str, ...]) -> tuple[float, float]:
    """Times a line and then a command. Where both are one attack, they must agree."""
    answers: list[object] = []
    ours = seconds(lambda: answers.append(_typed(session, line)))
    theirs = seconds(lambda: answers.append(python("-m", "mathhammer", *command)))
    match answers:
        case [Asked(result=result), str(text)]:
            if json.loads(text)["metrics"]["damage"]["mean"] != result.damage.mean:
                raise WrongAnswerError(f"{line} differs from the same attack in the shell")
        case [Planned(assignments=()), _]:
            raise WrongAnswerError("next found nothing to do")
    return ours, theirs


def _ratio(name: str, times: list[tuple[float, float]], bar: float) -> Measure:
    ours, theirs = (median(each) for each in zip(*times, strict=True))
    detail = f"{1000 * ours:.0f} ms against {1000 * theirs:.0f} ms, medians of {len(times)}"
    return Measure(name, ours / theirs, bar, True, detail=detail)
