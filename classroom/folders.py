"""Where things are on disk: the user's data, and the templates and static files that come with Tablée."""

import os
import secrets
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent


def data_folder() -> Path:
    folder = Path(os.environ.get("TABLEE_DATA") or platformdirs.user_data_dir("Tablee", appauthor=False))
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder.resolve()


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        # Written aside first, so that a crash never leaves half a key.
        draft = folder / f"secret-key.{secrets.token_hex(4)}"
        draft.touch(mode=0o600)
        draft.write_text(secrets.token_urlsafe(48))
        try:
            os.link(draft, path)  # Of several processes that start together, the first wins.
        except OSError:
            if not path.exists():  # A memory stick has no links.
                draft.replace(path)
        draft.unlink(missing_ok=True)
    return path.read_text().strip()


def shipped(name: str) -> Path:
    """A top-level folder of the checkout, which a wheel carries inside this package."""
    packaged = _PACKAGE / f"_{name}"
    return packaged if packaged.is_dir() else _PACKAGE.parent / name
