"""The page as a site that a phone can install: a manifest, an icon and a service worker."""

import json
import struct
import zlib
from hashlib import sha256
from math import dist
from pathlib import Path

from phone.payload import HERE
from zodiac_ref.display.handbook.markup import tag
from zodiac_ref.rulebook.messages import Lang, message

HEAD = (tag("link", rel="manifest", href="manifest.json"), tag("link", rel="apple-touch-icon", href="icon.png"))

_ICON_SIZE = 512
_NIGHT, _MOON = bytes.fromhex("16171a"), bytes.fromhex("f0c05a")


def write(folder: Path, page: str, lang: Lang) -> None:
    manifest = {
        "name": message("phone.title", lang),
        "short_name": message("common.role-zodiac", lang),
        "lang": lang,
        "start_url": "./",
        "display": "standalone",
        "background_color": f"#{_NIGHT.hex()}",
        "icons": [{"src": "icon.png", "sizes": f"{_ICON_SIZE}x{_ICON_SIZE}", "purpose": "any maskable"}],
    }
    files = {"index.html": page.encode(), "manifest.json": json.dumps(manifest).encode(), "icon.png": _icon()}
    version = sha256(b"".join(files.values())).hexdigest()[:16]
    cached = ["./", "manifest.json", "icon.png"]
    constants = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(cached)};\n"
    files["service-worker.js"] = constants.encode() + (HERE / "service-worker.js").read_bytes()
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _icon() -> bytes:
    """The crescent of icon.svg as a PNG, which is all that an iPhone's home screen takes."""

    def pixel(*point: float) -> bytes:
        return _MOON if dist(point, (50, 50)) < 28 and dist(point, (62, 41)) > 23 else _NIGHT

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    scale = [100 * step / _ICON_SIZE for step in range(_ICON_SIZE)]
    rows = b"".join(b"\0" + b"".join(pixel(x, y) for x in scale) for y in scale)
    header = struct.pack(">IIBBBBB", _ICON_SIZE, _ICON_SIZE, 8, 2, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + header) + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND")
