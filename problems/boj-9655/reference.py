from stones import first_player_wins

print("SK" if first_player_wins(int(input())) else "CY")
