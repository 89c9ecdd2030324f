"""Approaches for many solutions at once, some of them from the cache and some from other processes."""

import pytest

from study.analysis import spreading
from study.cache import Cache
from study.commands.shared.approaches import unjudged, unjudged_versions
from study.labels import Label
from study.model import Solution
from study.workspace.root import Workspace
from tests.helpers import PARITY, TABLE

TWO_VERSIONS = """def solution(n):
    return n % 2

def solution(items):
    return sorted(items)
"""
LABELS = [Label.FORMULA, Label.FORMULA, Label.SORTING, Label.DP_TABLE]


def solutions(copies=1):
    return [
        Solution(f"{copy}/{number}.py", "python", f"{code}# {copy}\n")
        for copy in range(copies)
        for number, code in enumerate([PARITY, TWO_VERSIONS, TABLE])
    ]


@pytest.fixture
def workspace(group, tmp_path, monkeypatch):
    monkeypatch.setenv("STUDY_CACHE_DIR", str(tmp_path / "cache"))
    return Workspace(group.root)


def labels(results):
    return [result.approach.label for result in results]


def test_kept_and_new_results_come_in_the_order_asked(workspace):
    _, with_versions, _ = solutions()
    unjudged_versions(workspace, Cache(), [with_versions])
    results = unjudged_versions(workspace, Cache(), solutions())
    assert [result.solution.place for result in results] == ["0/0.py", "0/1.py", "0/1.py:4", "0/2.py"]
    assert labels(results) == LABELS


def test_a_large_group_is_analysed_once(workspace, monkeypatch):
    monkeypatch.setattr(spreading, "usable_cores", lambda: 2)
    copies = spreading.JOBS_FOR_A_WORKER
    results = unjudged_versions(workspace, Cache(), solutions(copies))
    assert labels(results) == LABELS * copies
    monkeypatch.setattr("study.analysis.approaches.find_approach", lambda *_, **__: pytest.fail("again"))
    assert unjudged_versions(workspace, Cache(), solutions(copies)) == results


def test_one_at_a_time_gives_the_same(workspace):
    results = unjudged_versions(workspace, Cache(), solutions())
    assert tuple(unjudged(workspace, Cache(), result.solution) for result in results) == results


def test_results_do_not_depend_on_a_cache(workspace):
    assert labels(unjudged_versions(workspace, Cache(enabled=False), solutions())) == LABELS
