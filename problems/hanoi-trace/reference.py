from pegs import shortest_moves

moves = list(shortest_moves(3))
for start, goal in moves:
    print(f"{' ABC'[start]} -> {' ABC'[goal]}")
print(f"{len(moves)} moves")
