"""Runs inside Pyodide at build time, since bytecode and the data cache suit only the Python that made them.

It reads /stage/app, and writes the parts `package`, `numpy` and `stdlib` to /stage.
"""

import importlib
import json
import marshal
import os
import pkgutil
import py_compile
import shutil
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

STAGE = Path("/stage")
APP = Path("/app")
PACKAGE = APP / "zodiac_ref"
_NEVER_IMPORTED = (
    *("_pyrepl", "concurrent", "doctest", "email", "http", "imaplib", "multiprocessing", "optparse", "pdb"),
    *("pickletools", "pydoc", "tarfile", "unittest", "wsgiref", "xml", "xmlrpc"),
)
_UNCHECKED_HEADER = MAGIC_NUMBER + b"\x01" + bytes(11)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def compile_app() -> None:
    """The package keeps its sources, because the data cache checks their sizes and times."""
    for source in sorted(APP.rglob("*.py")):
        is_own = source.is_relative_to(PACKAGE)
        target = None if is_own else f"{source}c"
        mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), target, doraise=True, invalidation_mode=mode)
        if not is_own:
            source.unlink()
    for path in files_in(APP):
        os.utime(path, (0, 0))  # as the worker sets it


def fill_caches() -> None:
    importlib.invalidate_caches()
    from zodiac_ref.phone import host
    from zodiac_ref.rulebook import store

    for module in pkgutil.walk_packages([str(PACKAGE / "phone")], "zodiac_ref.phone."):
        importlib.import_module(module.name)
    for path in store.DATA.rglob("*.yaml"):
        if path.parent.name not in ("vocabulary", "search"):
            store.load(path.relative_to(store.DATA).with_suffix("").as_posix())
    while host.warm_up():
        pass


def pack(name: str, paths: list[Path]) -> None:
    """A line of JSON that lists the paths and sizes, then the contents."""
    listing = json.dumps([(str(path), path.stat().st_size) for path in paths])
    (STAGE / name).write_bytes(b"".join([f"{listing}\n".encode(), *(path.read_bytes() for path in paths)]))


def pack_stdlib() -> None:
    """What has been imported by now goes as bytecode, and whatever else may be as it came."""
    original = next(path for path in sys.path if path.endswith(".zip"))
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with zipfile.ZipFile(original) as old, zipfile.ZipFile(STAGE / "stdlib", "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if f"{original}/{name}" in used and name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=1)
                new.writestr(zipfile.ZipInfo(f"{name}c"), _UNCHECKED_HEADER + marshal.dumps(code))
            elif name.partition("/")[0].removesuffix(".py") not in _NEVER_IMPORTED:
                new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


shutil.copytree(STAGE / "app", APP)
compile_app()
fill_caches()
later = [*files_in(APP / "numpy"), *PACKAGE.rglob("*.npz")]  # the network's weights go with what reads them
pack("numpy", later)
pack("package", [path for path in files_in(APP) if path not in later])
pack_stdlib()
