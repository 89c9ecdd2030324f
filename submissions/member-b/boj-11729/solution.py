disks = int(input())
print(2**disks - 1)
jobs, moves = [(disks, 1, 3)], []
while jobs:
    height, source, target = jobs.pop()
    if height == 1:
        moves.append(f"{source} {target}")
        continue
    spare = 6 - source - target
    jobs.extend([(height - 1, spare, target), (1, source, target), (height - 1, source, spare)])
print("\n".join(moves))
