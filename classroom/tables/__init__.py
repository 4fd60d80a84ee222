"""A table in play: its snapshot, the one way to write to it, and its clock."""
