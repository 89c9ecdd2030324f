from pegs import shortest_moves


def solution(n):
    return list(shortest_moves(n))
