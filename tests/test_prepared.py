"""Sides are prepared once and reasons are made on demand, and neither changes an answer."""

import gc
import pickle

import pytest

import mathhammer
from mathhammer.memo import Table
from mathhammer.rules.modern import sequence
from tests.player import random_matchup


def test_a_table_stays_within_its_room():
    table = Table(100)
    for key in range(1000):
        assert table.keep(key, -key, 10) == -key
        assert 0 < len(table) <= 10
    assert table.keep("too large", 1, 50) == 1
    assert "too large" not in table


@pytest.mark.parametrize("edition", ["9e", "10e", "11e"])
def test_no_figure_or_reason_depends_on_what_the_tables_hold(edition, tmp_path, monkeypatch):
    def answers():
        for seed in range(100, 106):
            matchup = random_matchup(edition, seed)
            yield mathhammer.attack(*matchup.sides(tmp_path), **matchup.options(), trials=1000)

    first, again = ([result.to_dict() for result in answers()] for _ in range(2))
    for table in (each for each in gc.get_objects() if type(each) is Table):
        table.clear()
    monkeypatch.setattr(Table, "keep", lambda _, key, value, size=1: value)
    assert first == again == [result.to_dict() for result in answers()]


def test_reasons_are_made_once_and_only_when_read(monkeypatch):
    recorded, plan = [], sequence.plan_attack

    def watched(book, scenario, records):
        recorded.append(records)
        return plan(book, scenario, records)

    monkeypatch.setattr(sequence, "plan_attack", watched)
    result = mathhammer.attack("A6 BS3+ S4 [melta 2]", "T4 W9", exact=True)
    assert (result.damage.mean, recorded) == (pytest.approx(2), [False])
    assert result.not_applied == ("melta 2: needs --half-range or --range",)
    assert pickle.loads(pickle.dumps(result)) == result
    assert recorded == [False, True]
