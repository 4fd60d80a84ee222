"""The limits on files that the rules read. `docs/limits.md` states them."""

MEGABYTE = 1024 * 1024

MAX_RECORD_BYTES = 20 * 1000 * 1000
MAX_RECORD_MOVES = 50_000
MAX_CARD_DATA_BYTES = MEGABYTE // 4
