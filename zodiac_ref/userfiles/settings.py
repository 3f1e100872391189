"""The choices that `zodiac setup` saves."""

import json
from pathlib import Path
from typing import NamedTuple

from zodiac_ref.rulebook.messages import LANGS, Lang
from zodiac_ref.userfiles.errors import UserError

FORMAT = 1


class Settings(NamedTuple):
    language: Lang | None = None
    rtl: str | None = None


def settings_path() -> Path:
    import platformdirs

    return platformdirs.user_config_path("zodiac-ref", appauthor=False) / "settings.json"


def load_settings() -> Settings:
    """A missing, damaged or newer file counts as no choices: it must never keep a user from a ruling."""
    try:
        saved = json.loads(settings_path().read_bytes())
    except (OSError, ValueError, RuntimeError):
        return Settings()
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        return Settings()
    language, rtl = saved.get("language"), saved.get("rtl")
    return Settings(language if language in LANGS else None, rtl if isinstance(rtl, str) else None)


def save_settings(settings: Settings) -> Path:
    from zodiac_ref.userfiles.writing import write_whole

    path = settings_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, json.dumps({"format": FORMAT, **settings._asdict()}) + "\n")
    except (OSError, UserError) as error:
        raise UserError("cli.settings-not-saved", path=str(path)) from error
    return path
