"""The words in a path that name neither a person nor a problem: `src`, `week3`, `Gold`, `DP`, `java`."""

import functools
import re
import unicodedata

from study.catalog.sites import site_named
from study.patterns import on_first_use

_FILE_WORDS = "main solution sol answer ans test example sample template problem readme"
_PLAIN = f"""
    {_FILE_WORDS} solve solved solving code src source app
    prob question quiz task exercise exam mock contest coding codingtest cote ps algorithm algo
    study practice homework hw assignment project package com org lib util tool script helper common shared
    public doc note tip reference ref etc misc other extra free daily weekly my new all temp tmp out
    bin build
    문제 풀이 코드 정답 알고리즘 코딩 코테 테스트 스터디 연습 과제 숙제 실습 예제 기출 모의 대회 기타 공통
    개인 필수 선택 자율 추가 정리 개념 이론 자료 템플릿 번
"""
PERIODS = """
    week wk day round session season chapter chap ch lesson step part unit month
    주차 회차 차시 일차 번째 주 회 차 일 월 년 기 장 강 단원 챕터 시즌
"""
_TEAMS = "group team class 그룹 팀 조 반"
LEVELS = """
    level lv lev tier bronze silver gold platinum diamond unrated easy medium hard basic beginner advanced
    intermediate
    레벨 단계 단계별 브론즈 실버 골드 플래티넘 플레티넘 플래 플레 다이아 기초 기본 입문 초급 중급 고급 심화
"""
LANGUAGES = """
    python py pypy java js javascript node nodejs ts typescript cpp kotlin kt swift golang rust csharp sql
    파이썬 자바 자바스크립트 코틀린 스위프트
"""
# What a member adds to the name of a second try.
TRIES = """
    attempt try retry re again review refactor refactoring fail failed wrong wa tle timeout fix fixed fb ver
    copy second alt naive optimized optimised better simple fast slow
    final
    시도 실패 오답 틀림 틀린거 다시 복습 재 수정 개선 리팩토링 다른 미완성 미완 미해결 성공 시간 메모리 초과
    복사본
"""
FORMER = """
    archive archived retired alumni alumnus former ex past previous inactive graduated left old legacy
    backup
    탈퇴 졸업 이전 지난 과거 보관 휴면 명예 아카이브
"""
_PEOPLE = "members users participants contributions submissions 회원 참여자 제출"
_TOPICS = """
    dp dynamic programming greedy graph tree bfs dfs search binary brute force backtracking back tracking
    sort sorting stack queue deque heap hash map set string array list linked math number theory
    implementation implement simulation recursion recursive divide conquer two pointer sliding window prefix
    sum shortest path dijkstra floyd union find mst trie bit bitmask geometry data structure priority
    segment topological traversal index memo memoization iterative and
    그리디 탐욕법 그래프 트리 탐색 완전 이분 이진 깊이 너비 우선 순위 브루트포스 백트래킹 정렬 스택 큐 덱 힙
    해시 맵 집합 문자열 배열 연결 리스트 수학 정수론 구현 시뮬레이션 재귀 분할 정복 투 포인터 슬라이딩
    윈도우 누적합 최단 경로 거리 다익스트라 플로이드 유니온 파인드 트라이 비트마스킹 기하 구조 동적 계획법
    다이나믹 프로그래밍 위상
"""
# What a member adds to their name on a second solution.
REMARKS = f"{TRIES} {_TOPICS}"
# Digits, a camel's hump, capitals, or letters of another script.
_WORD = on_first_use(r"\d+|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_A-Za-z]+")
# Shorter words would join into somebody's login by chance.
_SHORTEST_JOINED = 3
# The ways to split a word multiply with its length.
_LONGEST_JOINED = 24
_LOGIN = on_first_use(r"(?=.*[a-z])(?=.*\d)[a-z\d-]{5,}", re.IGNORECASE)
# So short that it may be somebody's initials, whatever else it means: `JS`, `SW`.
SHORT_NAME = on_first_use(r"[A-Za-z]{2,3}")


def words_of(name: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", name))


def any_of(*vocabularies: str) -> str:
    """A pattern for one of their words, the longest first."""
    words = " ".join(vocabularies).split()
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


class Vocabulary:
    def __init__(self, *vocabularies: str) -> None:
        self._words = " ".join(vocabularies).split()
        self.covers = functools.cache(self._covers)

    @functools.cached_property
    def _joined(self) -> re.Pattern[str]:
        """Korean joins its words, and so does many a folder's name: `완전탐색`, `binarysearch`."""
        joinable = (word for word in self._words if len(word) >= _SHORTEST_JOINED or not word.isascii())
        return re.compile(f"(?:{any_of(*joinable)}s?)+", re.IGNORECASE)

    def has(self, word: str) -> bool:
        return word.lower() in self._words or (
            len(word) <= _LONGEST_JOINED and bool(self._joined.fullmatch(word))
        )

    def is_in(self, word: str) -> bool:
        """Whether the word is one of these, or in Korean begins with one."""
        return self.has(word) or (not word.isascii() and word.startswith(tuple(self._words)))

    def _covers(self, name: str) -> bool:
        """Whether the name is nothing but these words, numbers, single letters and judges."""
        return all(
            word.isdecimal() or (len(word) == 1 and word.isascii()) or self.has(word) or site_named(word)
            for word in words_of(name)
        )


# `스택` and `Two Sum` are titles too, so a topic is no filler.
FILLER = Vocabulary(_PLAIN, PERIODS, _TEAMS, LEVELS, LANGUAGES, TRIES)
NOBODY = Vocabulary(_PLAIN, PERIODS, _TEAMS, LEVELS, LANGUAGES, TRIES, FORMER, _PEOPLE, _TOPICS)
_STRUCTURE = Vocabulary(_FILE_WORDS, PERIODS, _TEAMS, LEVELS, LANGUAGES, TRIES)
_FORMER_WORDS = Vocabulary(FORMER)
_FORMER_MEMBERS = Vocabulary(FORMER, _PLAIN, PERIODS, _PEOPLE, "member 멤버 부원 팀원 자 생")


@functools.cache
def has_filler(name: str) -> bool:
    """Whether one of its words is filler, or a judge's name."""
    return any(FILLER.has(word) or site_named(word) for word in words_of(name))


@functools.cache
def is_shelf(folder: str) -> bool:
    """Whether it is for members who left: `retired`, `.archive`, `탈퇴멤버`."""
    return _FORMER_MEMBERS.covers(folder) and any(map(_FORMER_WORDS.is_in, words_of(folder)))


def may_be_a_login(name: str) -> bool:
    """As `NewOld21` and `01-binary` may, for all their common words, and `Main2` and `week1` may not."""
    words = words_of(name)
    is_structure = any(_STRUCTURE.has(word) or site_named(word) for word in words)
    return bool(_LOGIN.fullmatch(name)) and not is_structure
