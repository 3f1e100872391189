import io
import tracemalloc

import pytest

from zodiac_ref.cli.input_lines import Line, read_lines
from zodiac_ref.language.normalise import MAX_TEXT_CHARS

TOO_LONG, NOT_UTF8 = Line("", "ask.line-too-long"), Line("", "ask.line-not-utf8")


class LongLine(io.RawIOBase):
    """One line of this many bytes, made as it is read."""

    def __init__(self, length):
        self.left = length

    def readable(self):
        return True

    def readinto(self, buffer):
        size = min(len(buffer), self.left)
        buffer[:size] = b"a" * size
        self.left -= size
        return size


def lines_of(content):
    return list(read_lines(io.BytesIO(content)))


def test_blank_lines_marks_and_line_endings_are_dropped():
    assert lines_of("\ufeffone\r\n\n  \r\nدو".encode()) == [Line("one"), Line("دو")]


@pytest.mark.parametrize("separator", ["\r", "\x0b", "\x0c", "\x1c", "\x85", "\u2028", "\u2029"])
def test_only_a_newline_ends_a_line(separator):
    assert lines_of(f"one{separator}two\n".encode()) == [Line(f"one{separator}two")]


def test_a_faulty_line_is_refused_alone():
    content = b"one\n\xff\xfe\n" + b"a" * (MAX_TEXT_CHARS + 1) + b"\n" + "ی".encode() * 100_000 + b"\ntwo\n"
    assert lines_of(content) == [Line("one"), NOT_UTF8, TOO_LONG, TOO_LONG, Line("two")]


def test_the_limit_counts_characters_and_not_bytes():
    longest = "😀" * MAX_TEXT_CHARS
    assert lines_of(f"\ufeff{longest}\r\n".encode()) == [Line(longest)]


def test_an_endless_line_is_refused_before_it_ends():
    assert next(read_lines(io.BufferedReader(LongLine(float("inf"))))) == TOO_LONG


def test_a_long_line_is_skipped_without_being_kept():
    tracemalloc.start()
    lines = list(read_lines(io.BufferedReader(LongLine(20_000_000))))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert lines == [TOO_LONG]
    assert peak < 1_000_000
