"""Speed and memory, measured against a real server. `docs/figures.md` has the commands and the results."""
