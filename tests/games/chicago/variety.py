"""Every Rival once, over all difficulties, modules and paces."""

_EARLIER = {
    "score": 4100,
    "target": 4000,
    "objectives": ["cash", "price", "workers"],
    "met": ["cash", "price", "workers"],
    "rival": "ward",
    "legend": 5,
    "rivals_legend": 3,
}

OPTIONS = [
    {},
    {"rival": "crowell", "difficulty": "easy", "investors": True},
    {"rival": "field", "difficulty": "hard", "pace": "class"},
    {"rival": "fairbank", "campaign": True},
    {"rival": "mayer", "investors": True, "difficulty": "hard"},
    {"rival": "pullman", "difficulty": "easy"},
    {"rival": "green", "investors": True, "pace": "class"},
    {"rival": "swift", "difficulty": "hard"},
    {"rival": "ward", "investors": True},
    {"rival": "random", "investors": True, "campaign": True, "played": [_EARLIER]},
    {"companion": True, "rival": "mayer", "investors": True, "pace": "class"},
    {"companion": True, "rival": "random", "campaign": True, "played": [_EARLIER]},
]


def disguised(position, seat, random):
    """The position holds no secret: a tile is drawn only as it is revealed."""
    return position
