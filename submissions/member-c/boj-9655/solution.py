n = int(input())
wins = [False] * (n + 1)
for left in range(1, n + 1):
    wins[left] = any(not wins[left - take] for take in (1, 3) if take <= left)
print("SK" if wins[n] else "CY")
