"""djlint's rule on the length of lines. A pattern would not do: djlint skips those inside Jinja's tags."""

import re
from typing import Any

LONGEST = 160
_DRAWING = re.compile(r"\s*<(path|symbol|circle|rect|polygon|ellipse|g)\b")


def run(rule: dict[str, Any], html: str, **_: Any) -> list[dict[str, str]]:
    return [
        {"code": rule["name"], "line": f"{number}:0", "match": line.strip()[:20], "message": rule["message"]}
        for number, line in enumerate(html.splitlines(), 1)
        if len(line) > LONGEST and not _DRAWING.match(line)
    ]
