"""The problems that a group assigns, read where it lists them.

`finding` picks the pages, `pieces` takes one apart, and `listing` reads its lines and `tables`.
"""
