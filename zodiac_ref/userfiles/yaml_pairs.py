"""The `key: value` pairs of a small YAML file that a person typed.

Only the parser's events are read. Nothing is constructed, so no tag runs, no alias expands and
every value stays the text that was written (`none` and `15.10` included).
"""

import re
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import yaml

from zodiac_ref.userfiles.errors import UserError, excerpt

_MOST_LINES = 100  # not counting comments
_LONGEST_LINE = 2000
_DEEPEST = 3  # a heading, over a list, of pairs
_TYPOGRAPHY = str.maketrans(
    {
        **dict.fromkeys("\t\u00a0\u202f", " "),
        **dict.fromkeys("“”„«»", '"'),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("\ufeff\u200b\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069"),
    }
)
_LOOSE_PAIR = re.compile(r"(?P<key>[^:=#{\[]+)[:=](?P<value>.*)")


class Pair(NamedTuple):
    line: int
    key: str
    value: str


def yaml_pairs(text: str, is_key: Callable[[str], bool]) -> Iterator[Pair]:
    """The pairs in order. `is_key` tells a real key from a title or a heading. Raises UserError."""
    tidy = "\n".join(_tidy(text.translate(_TYPOGRAPHY).split("\n"), is_key))
    try:
        yield from _pairs(yaml.parse(tidy, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), is_key)
    except yaml.YAMLError as error:
        lines = text.split("\n")
        line = min(_faulty_line(error, tidy), len(lines))
        raise UserError("userfiles.yaml-syntax", line=line, text=excerpt(lines[line - 1])) from None


def _tidy(lines: list[str], is_key: Callable[[str], bool]) -> Iterator[str]:
    """Line for line, as YAML: no title or fence, `a=b` and `a:b` as `a: b`, and one indent."""
    indent = None
    written = count(1)
    for number, line in enumerate(lines, 1):
        if line.lstrip()[:1] in ("", "#"):
            yield ""
            continue
        if next(written) > _MOST_LINES or len(line) > _LONGEST_LINE:
            raise UserError("userfiles.yaml-long", line=number)
        pair = _LOOSE_PAIR.fullmatch(line)
        if pair and is_key(pair["key"].strip(" -\"'")):
            if indent is None:
                indent = line[: len(line) - len(line.lstrip())]
            yield f"{indent}{pair['key'].strip()}: {pair['value'].strip()}"
        elif line.startswith("```") or (indent is None and _is_title(line, is_key)):
            yield ""
        else:
            yield line


def _is_title(line: str, is_key: Callable[[str], bool]) -> bool:
    words = re.findall(r"[\w.-]+", line[:200])
    return bool(words) and not re.search(r"[:=\[{&*]|\w-\w", line) and not any(map(is_key, words))


def _pairs(events: Iterator[yaml.Event], is_key: Callable[[str], bool]) -> Iterator[Pair]:
    in_mapping: list[bool] = []
    key = None
    for event in events:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.AliasEvent) or getattr(event, "anchor", None):
            raise UserError("userfiles.yaml-alias", line=line)
        if isinstance(event, yaml.CollectionStartEvent):
            if len(in_mapping) == _DEEPEST or (key and is_key(key.key)):
                raise UserError("userfiles.yaml-nested", line=line)
            in_mapping.append(isinstance(event, yaml.MappingStartEvent))
            key = None
        elif isinstance(event, yaml.CollectionEndEvent):
            in_mapping.pop()
        elif not isinstance(event, yaml.ScalarEvent):
            continue
        elif key:
            if event.value or is_key(key.key):  # otherwise a heading with nothing under it
                yield key._replace(value=event.value)
            key = None
        elif in_mapping and in_mapping[-1]:
            key = Pair(line, event.value, "")
        elif event.value:
            raise UserError("userfiles.yaml-syntax", line=line, text=excerpt(event.value))


def _faulty_line(error: yaml.YAMLError, text: str) -> int:
    if not isinstance(error, yaml.MarkedYAMLError):
        unprintable = yaml.reader.Reader.NON_PRINTABLE.search(text)
        return text.count("\n", 0, unprintable.start() if unprintable else 0) + 1
    # A missing colon or quote is noticed lines later; the scanner's context is where it began.
    began = error.context_mark if isinstance(error, yaml.scanner.ScannerError) else None
    mark = began or error.problem_mark
    return mark.line + 1 if mark else 1
