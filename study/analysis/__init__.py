"""What a solution does: its approach, how its cost grows, and whether its author's claims hold."""
