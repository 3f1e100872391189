"""Reads data/, through a cache that notices edits: parsing YAML would otherwise dominate start-up."""

import marshal
import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

Built = TypeVar("Built")

PACKAGE = Path(__file__).parent.parent
# An install ships data/ inside the package; a checkout keeps it at the top level.
DATA = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent / "data"


@cache
def load(name: str) -> Any:
    """The content of data/NAME.yaml. It is shared, so callers must not change it."""
    path = DATA / f"{name}.yaml"
    return cached(name.replace("/", "-"), [path], lambda: parse(path))


def parse(path: Path) -> Any:
    import yaml

    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def cached(name: str, sources: Iterable[Path], build: Callable[[], Built]) -> Built:
    """What `build` makes of the sources (data and code alike), rebuilt when one of them changes.

    The value must be of the plain types that marshal stores. Without a writable folder it is built each time.
    """
    stamp = [(stat.st_mtime_ns, stat.st_size) for stat in map(os.stat, sources)]
    file_name = f"{name}.{sys.implementation.cache_tag}.data"
    for folder in _cache_folders():
        with suppress(OSError, ValueError, EOFError, TypeError):
            value: Built
            stored_stamp, value = marshal.loads((folder / file_name).read_bytes())
            if stored_stamp == stamp:
                return value
    value = build()
    _store(file_name, marshal.dumps((stamp, value)))  # type: ignore[arg-type]
    return value


def _store(file_name: str, content: bytes) -> None:
    for folder in _cache_folders():
        draft = folder / f"{file_name}.{os.getpid()}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(content)
            draft.replace(folder / file_name)
        except OSError:
            with suppress(OSError):
                draft.unlink()
        else:
            return


def _cache_folders() -> Iterator[Path]:
    yield PACKAGE / "__pycache__"
    import platformdirs

    yield platformdirs.user_cache_path("zodiac-ref") / f"{zlib.crc32(os.fsencode(PACKAGE)):08x}"
