"""The approaches that study can name, and what it says of each."""

from enum import IntEnum, StrEnum
from typing import NamedTuple

from study.messages import Phrase, msg


class Label(StrEnum):
    """Where nothing else decides between two, the first here is a program's idea."""

    DIJKSTRA = "dijkstra"
    FLOYD_WARSHALL = "floyd-warshall"
    BELLMAN_FORD = "bellman-ford"
    MINIMUM_SPANNING_TREE = "minimum-spanning-tree"
    TOPOLOGICAL_SORT = "topological-sort"
    SEGMENT_TREE = "segment-tree"
    TRIE = "trie"
    STRING_MATCHING = "string-matching"
    FAST_EXPONENTIATION = "fast-exponentiation"
    MONOTONIC_STACK = "monotonic-stack"
    UNION_FIND = "union-find"
    BINARY_SEARCH = "binary-search"
    DIVIDE_AND_CONQUER = "divide-and-conquer"
    BACKTRACKING = "backtracking"
    BFS = "bfs"
    MEMOISED_RECURSION = "memoised-recursion"
    DFS = "dfs"
    TWO_POINTERS = "two-pointers"
    SLIDING_WINDOW = "sliding-window"
    DP_TABLE = "dp-table"
    HEAP = "heap"
    NUMBER_THEORY = "number-theory"
    PREFIX_SUM = "prefix-sum"
    EXPLICIT_STACK = "explicit-stack"
    BIT_ITERATION = "bit-iteration"
    RECURSION = "recursion"
    DP_ROLLING = "dp-rolling"
    GREEDY = "greedy"
    BRUTE_FORCE = "brute-force"
    HASHING = "hashing"
    SIMULATION = "simulation"
    SORTING = "sorting"
    FORMULA = "formula"
    UNKNOWN = "unknown"


class Strength(IntEnum):
    """How surely a program that shows a pattern has it for its idea."""

    # Many programs show it in passing.
    HINT = 0
    # It often serves another idea, as a sort does.
    TOOL = 2
    METHOD = 4
    # Nobody writes all of it by accident.
    ALGORITHM = 6


class Description(NamedTuple):
    title: Phrase
    strength: Strength = Strength.HINT
    # What it gains and what it pays. A report fills in {expression} from the solution's own code.
    trade_off: Phrase | None = None
    # Patterns that are a part of this one, and so are never named beside it.
    ingredients: tuple[Label, ...] = ()


LABELS = {
    Label.DIJKSTRA: Description(
        msg("Dijkstra"),
        Strength.ALGORITHM,
        msg("always extends the cheapest path, which is right only if no cost is negative."),
        ingredients=(Label.HEAP, Label.DP_TABLE),
    ),
    Label.FLOYD_WARSHALL: Description(
        msg("Floyd-Warshall"),
        Strength.ALGORITHM,
        msg("finds the paths between all pairs in three short loops, at a cost of n^3."),
        ingredients=(Label.DP_TABLE,),
    ),
    Label.BELLMAN_FORD: Description(
        msg("Bellman-Ford"),
        Strength.ALGORITHM,
        msg("allows negative costs and can detect a negative cycle, and goes over every edge n times."),
        ingredients=(Label.DP_TABLE,),
    ),
    Label.MINIMUM_SPANNING_TREE: Description(
        msg("minimum spanning tree"),
        Strength.ALGORITHM,
        msg("always takes the cheapest edge that joins something new."),
        ingredients=(Label.UNION_FIND, Label.HEAP, Label.SORTING, Label.GREEDY),
    ),
    Label.TOPOLOGICAL_SORT: Description(
        msg("topological sort"),
        Strength.ALGORITHM,
        msg("handles each task after all that it waits for, and leaves out those in a cycle."),
        ingredients=(Label.BFS,),
    ),
    Label.SEGMENT_TREE: Description(
        msg("segment tree"),
        Strength.ALGORITHM,
        msg("answers for any range in log n steps, even while the data change."),
        ingredients=(Label.DIVIDE_AND_CONQUER, Label.RECURSION, Label.BIT_ITERATION, Label.DP_TABLE),
    ),
    Label.TRIE: Description(
        msg("trie"),
        Strength.ALGORITHM,
        msg("shares common prefixes, so a look-up costs the length of the word, at a node for each letter."),
        ingredients=(Label.HASHING,),
    ),
    Label.STRING_MATCHING: Description(
        msg("string matching"),
        Strength.ALGORITHM,
        msg("lines a pattern up with the text. With a table to fall back on, it reads each letter once."),
    ),
    Label.FAST_EXPONENTIATION: Description(
        msg("fast exponentiation"),
        Strength.ALGORITHM,
        msg("halves the exponent at each step, so a power takes log n multiplications."),
        ingredients=(Label.BIT_ITERATION,),
    ),
    Label.MONOTONIC_STACK: Description(
        msg("monotonic stack"),
        Strength.ALGORITHM,
        msg("keeps only the items that can still matter, and pushes and pops each once."),
        ingredients=(Label.EXPLICIT_STACK,),
    ),
    Label.UNION_FIND: Description(
        msg("union-find"),
        Strength.ALGORITHM,
        msg("merges groups in nearly constant time, and cannot split them."),
        ingredients=(Label.RECURSION, Label.MEMOISED_RECURSION),
    ),
    Label.BINARY_SEARCH: Description(
        msg("binary search"),
        Strength.ALGORITHM,
        msg("halves the range at each step, which needs an order to exploit."),
    ),
    Label.DIVIDE_AND_CONQUER: Description(
        msg("divide and conquer"),
        Strength.METHOD,
        msg("cuts the problem into parts that share nothing, so no case is solved twice."),
        ingredients=(Label.RECURSION, Label.SLIDING_WINDOW, Label.TWO_POINTERS),
    ),
    Label.BACKTRACKING: Description(
        msg("backtracking"),
        Strength.METHOD,
        msg("tries each choice and undoes it. It finds everything, in time that explodes without pruning."),
    ),
    Label.BFS: Description(
        msg("BFS"),
        Strength.METHOD,
        msg(
            "explores by distance, so the first arrival is a shortest one, and holds a whole level at a time."
        ),
    ),
    Label.MEMOISED_RECURSION: Description(
        msg("memoised recursion"),
        Strength.METHOD,
        msg(
            "reads like the definition and solves only the cases it needs, at the price of a memo and a "
            "deep call stack."
        ),
    ),
    Label.DFS: Description(
        msg("DFS"),
        Strength.METHOD,
        msg("follows one path to its end with little bookkeeping, and does not find shortest paths."),
    ),
    Label.SLIDING_WINDOW: Description(
        msg("sliding window"),
        Strength.METHOD,
        msg("updates the last stretch instead of adding up each one anew."),
    ),
    Label.TWO_POINTERS: Description(
        msg("two pointers"),
        Strength.METHOD,
        msg("moves two positions that never turn back, so one pass is enough."),
    ),
    Label.DP_TABLE: Description(
        msg("DP table"),
        Strength.METHOD,
        msg(
            "fills a table with a cell for every smaller case (N+1 cells for one number N). It survives a"
            " change of rules, and pays in memory."
        ),
    ),
    Label.HEAP: Description(
        msg("heap"),
        Strength.METHOD,
        msg("always has the best item at hand without sorting the rest."),
    ),
    Label.NUMBER_THEORY: Description(
        msg("number theory"),
        Strength.METHOD,
        msg("works from divisors and primes, so its cost follows the size of the numbers."),
    ),
    Label.PREFIX_SUM: Description(
        msg("prefix sum"),
        Strength.METHOD,
        msg("adds up once so that any range costs one step, as long as the data stay fixed."),
    ),
    Label.EXPLICIT_STACK: Description(
        msg("explicit stack"),
        Strength.TOOL,
        msg(
            "keeps pending work in its own stack, so no recursion limit applies, but the order is yours "
            "to manage."
        ),
    ),
    Label.BIT_ITERATION: Description(
        msg("bit iteration"),
        Strength.METHOD,
        msg("reads each step off the bits of a number. It needs almost no memory, and a comment."),
    ),
    Label.RECURSION: Description(
        msg("recursion"),
        Strength.METHOD,
        msg("mirrors the problem's own structure in a few lines, and repeats any case that it meets twice."),
    ),
    Label.DP_ROLLING: Description(
        msg("rolling DP"),
        Strength.TOOL,
        msg("takes the table's steps but keeps only the last few values, so earlier answers are gone."),
    ),
    Label.GREEDY: Description(
        msg("greedy"),
        Strength.TOOL,
        msg("never goes back on a choice, which is quick and needs an argument that it is right."),
    ),
    Label.BRUTE_FORCE: Description(
        msg("brute force"),
        Strength.TOOL,
        msg("tries every candidate, which is hard to get wrong and works only while the limits are small."),
    ),
    Label.HASHING: Description(
        msg("hashing"),
        Strength.TOOL,
        msg("spends memory to make each look-up one step."),
    ),
    Label.SIMULATION: Description(
        msg("simulation"),
        Strength.TOOL,
        msg("plays the process out, which is easy to trust and as slow as the process is long."),
    ),
    Label.SORTING: Description(
        msg("sorting"),
        Strength.TOOL,
        msg("pays for one sort so that the rest is a simple pass."),
    ),
    Label.FORMULA: Description(
        msg("formula"),
        Strength.TOOL,
        msg(
            "answers with one {expression} and stores nothing, but needs a proof and holds for these "
            "rules only."
        ),
    ),
    Label.UNKNOWN: Description(msg("unknown")),
}


class Trait(StrEnum):
    """A way in which solutions with one idea may differ."""

    TOP_DOWN = "top-down"
    BOTTOM_UP = "bottom-up"
    LAST_VALUES = "last-values"
    RECURSION = "recursion"
    LIBRARY_ENUMERATION = "library-enumeration"
    STACK = "stack"
    QUEUE = "queue"
    HEAP = "heap"
    HASH_TABLE = "hash-table"
    SORT = "sort"


TRAITS = {
    Trait.TOP_DOWN: msg("top-down, with a memo"),
    Trait.BOTTOM_UP: msg("bottom-up, with a whole table"),
    Trait.LAST_VALUES: msg("bottom-up, with only the last values"),
    Trait.RECURSION: msg("by recursion"),
    Trait.LIBRARY_ENUMERATION: msg("with the library's permutations or combinations"),
    Trait.STACK: msg("with a stack"),
    Trait.QUEUE: msg("with a queue"),
    Trait.HEAP: msg("with a heap"),
    Trait.HASH_TABLE: msg("with a hash table or a set"),
    Trait.SORT: msg("with a sort"),
}
