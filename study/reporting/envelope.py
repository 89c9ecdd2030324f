"""The JSON that check, compare, list, report and stress print. Programs read it, so no locale changes it."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from study.model import (
    Approach,
    Checked,
    CrossCheck,
    Disagreement,
    Failure,
    Finding,
    Growth,
    HiddenBug,
    Judgement,
    Note,
    Result,
    Solution,
    Writeup,
)
from study.workspace.rounds import Period

if TYPE_CHECKING:
    from study.group.standings import Tally

SCHEMA = 1
# What every envelope begins with.
OPENING = '{\n  "schema"'
Json = dict[str, object]


def _failure(failure: Failure) -> Json:
    return {
        "message": str(failure.message),
        "line": failure.line,
        "test": failure.test,
        "input": failure.input,
        "expected": failure.expected,
        "actual": failure.actual,
        "truncated": failure.truncated,
        "detail": failure.detail,
        "values": dict(failure.values),
        "prints": failure.prints,
        "stderr": failure.stderr,
        "advice": str(failure.advice) if failure.advice else None,
    }


def _hidden_bug(bug: HiddenBug) -> Json:
    return {"verdict": bug.verdict, **_failure(bug.failure)}


def _note(note: Note) -> Json:
    return {
        "code": note.code,
        "message": str(note.message),
        "line": note.line,
        "rejected_online": note.rejected_online,
    }


def _finding(finding: Finding) -> Json:
    return {
        "level": finding.level,
        "code": finding.code,
        "message": str(finding.message),
        "line": finding.line,
    }


def _approach(approach: Approach) -> Json:
    return {
        "label": approach.label,
        "evidence": [{"line": evidence.line, "text": str(evidence.text)} for evidence in approach.evidence],
        "techniques": approach.techniques,
    }


def _growth(growth: Growth) -> Json:
    return {
        "time": growth.time,
        "memory": growth.memory,
        "steps": growth.steps,
        "hidden_cost": growth.hidden_cost,
        "keeps_output": growth.keeps_output,
    }


def _origin(solution: Solution) -> Json:
    return {
        "path": solution.path,
        "member": solution.member,
        "problem": solution.problem,
        "title": (solution.match.title or None) if solution.match else None,
        "problem_source": solution.match.source if solution.match else None,
        "problem_guessed": solution.match.guessed if solution.match else None,
        "language": solution.language,
        "role": solution.role,
        "start_line": solution.first_line,
        "date": solution.date.isoformat() if solution.date else None,
        "date_source": solution.date_source,
        "date_doubt": str(solution.date_doubt) if solution.date_doubt else None,
        "round": solution.round,
        "topic": solution.topic or None,
    }


def _judgement(judgement: Judgement | None) -> Json:
    if not judgement:
        return {
            **dict.fromkeys(("verdict", "passed", "total", "cpu_ms", "memory_kb", "failure")),
            **dict.fromkeys(("hidden_bug", "by_library")),
            "notes": [],
        }
    return {
        "verdict": judgement.verdict,
        "passed": judgement.passed,
        "total": judgement.total,
        "cpu_ms": judgement.cpu_ms,
        "memory_kb": judgement.memory_kb,
        "failure": _failure(judgement.failure) if judgement.failure else None,
        "hidden_bug": _hidden_bug(judgement.hidden_bug) if judgement.hidden_bug else None,
        "by_library": judgement.by_library,
        "notes": [_note(note) for note in judgement.notes],
    }


def _disagreement(disagreement: Disagreement) -> Json:
    sides = [
        {"who": side.who, "answer": None if side.verdict else side.answer, "verdict": side.verdict}
        for side in disagreement.sides
    ]
    return {
        "test": disagreement.test,
        "input": disagreement.input,
        "values": dict(disagreement.values),
        "stated": disagreement.stated,
        "sides": sides,
    }


def _cross_check(check: CrossCheck) -> Json:
    return {
        "source": "found" if check.is_found else "generated",
        "tests": check.tests,
        "stated": check.stated,
        "agreeing": check.agreeing,
        "disagreements": list(map(_disagreement, check.disagreements)),
    }


def _solution(result: Result) -> Json:
    return {
        **_origin(result.solution),
        **_judgement(result.judgement),
        "has_tests": result.has_tests,
        "repeat": result.repeat or None,
        "blocking": result.decides,
        "approach": _approach(result.approach) if result.approach else None,
        "growth": _growth(result.growth) if result.growth else None,
        "claims": [asdict(claim) for claim in result.claims],
        "remarks": [
            {"code": one.code, "line": one.line, "message": str(one.message)} for one in result.remarks
        ],
        "siblings": dict(result.siblings),
        "cross_check": _cross_check(result.cross_check) if result.cross_check else None,
    }


def _writeup(writeup: Writeup) -> Json:
    minutes = writeup.time.minutes
    return {
        "path": writeup.path,
        "member": writeup.member,
        "problem": writeup.problem,
        "minutes": int(minutes) if minutes and minutes == int(minutes) else minutes,
        "time_raw": writeup.time.raw or None,
        "time_qualifiers": sorted(writeup.time.qualifiers),
        "findings": [_finding(finding) for finding in writeup.findings],
    }


def standings(period: Period, tallies: Sequence["Tally"]) -> Json:
    """What a report adds to the envelope."""
    members = [
        {
            "member": tally.name,
            "standing": tally.standing,
            "solved": tally.solved,
            "required": tally.required,
            "late": tally.late,
            "fine": tally.fine,
        }
        for tally in tallies
    ]
    days = {"first": period.first.isoformat(), "last": period.last.isoformat()}
    return {"period": {"key": period.key, **days}, "members": members}


def to_json(checked: Checked, further: Json | None = None) -> str:
    """In ASCII, so that it survives any console's encoding, and with no workflow command in it."""
    envelope = {
        "schema": SCHEMA,
        "solutions": [_solution(result) for result in checked.results],
        "writeups": [_writeup(writeup) for writeup in checked.writeups],
        "unplaced": [{"path": file.path, "reason": str(file.reason)} for file in checked.unplaced],
        **(further or {}),
    }
    return json.dumps(envelope, indent=2).replace("##[", "#\\u0023[")
