"""The `key: value` pairs of a small YAML file that a person typed.

It is composed into nodes and no further, so no tag runs, no alias expands and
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
        for document in yaml.compose_all(tidy, yaml.BaseLoader):
            yield from _pairs(document, is_key, set())
    except RecursionError:
        raise UserError("userfiles.yaml-nested", line=tidy.count("\n", 0, len(tidy.rstrip())) + 1) from None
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


def _pairs(node: yaml.Node, is_key: Callable[[str], bool], seen: set[yaml.Node], depth: int = 1) -> Iterator[Pair]:
    line = node.start_mark.line + 1
    if node in seen:
        raise UserError("userfiles.yaml-alias", line=line)
    seen.add(node)
    if isinstance(node, yaml.ScalarNode):
        if node.value:
            raise UserError("userfiles.yaml-syntax", line=line, text=excerpt(node.value))
    elif depth > _DEEPEST:
        raise UserError("userfiles.yaml-nested", line=line)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _pairs(item, is_key, seen, depth + 1)
    else:
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode) or (is_key(key.value) and not isinstance(value, yaml.ScalarNode)):
                raise UserError("userfiles.yaml-nested", line=line)
            if not isinstance(value, yaml.ScalarNode):
                yield from _pairs(value, is_key, seen, depth + 1)
            elif value.value or is_key(key.value):  # otherwise a heading with nothing under it
                yield Pair(line, key.value, value.value)


def _faulty_line(error: yaml.YAMLError, text: str) -> int:
    if not isinstance(error, yaml.MarkedYAMLError):
        unprintable = yaml.reader.Reader.NON_PRINTABLE.search(text)
        return text.count("\n", 0, unprintable.start() if unprintable else 0) + 1
    # A missing colon or quote is noticed lines later; the scanner's context is where it began.
    began = error.context_mark if isinstance(error, yaml.scanner.ScannerError) else None
    mark = began or error.problem_mark
    return mark.line + 1 if mark else 1
