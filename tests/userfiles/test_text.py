import pytest

from zodiac_ref.userfiles.errors import UserError
from zodiac_ref.userfiles.text import MAX_FILE_BYTES, read_text

TEXT = "علی، دکتر\nSara, کارآگاه\n"


def saved(tmp_path, content):
    path = tmp_path / "file.txt"
    path.write_bytes(content)
    return path


def fault(path):
    with pytest.raises(UserError) as raised:
        read_text(path)
    return raised.value.key.removeprefix("userfiles."), raised.value.values.get("line")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_every_encoding_and_line_ending_gives_the_same_text(tmp_path, encoding, newline):
    assert read_text(saved(tmp_path, TEXT.replace("\n", newline).encode(encoding))) == TEXT


@pytest.mark.parametrize("text", [TEXT, "سارا،آل\u200cکاپن\nعلی\u200cرضا،شعبده\u200cباز\nمریم،بمب\u200cگذار\n"])
def test_windows_1256_gets_its_persian_yeh_back(tmp_path, text):
    assert read_text(saved(tmp_path, text.replace("ی", "ي").encode("cp1256"))) == text


@pytest.mark.parametrize(
    "text", ["«Leila»، «»\n«Sara»، «»\n" * 6, "Sara ✅\nNima ✅\n" * 6, "José", "Sara 🎉", "۱", "\n", ""]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_text_with_little_to_go_by_is_still_read_as_saved(tmp_path, text, encoding):
    assert read_text(saved(tmp_path, text.encode(encoding))) == text


@pytest.mark.parametrize(("stray", "line"), [(b"\xff\n", 1), (b"\0\n", 3), (b"\xd8", 3)])
def test_damaged_utf_8_is_reported_from_the_first_line_that_it_garbles(tmp_path, stray, line):
    assert fault(saved(tmp_path, TEXT.encode() + stray)) == ("damaged", line)


def test_persian_that_an_editor_garbled_is_reported(tmp_path):
    assert fault(saved(tmp_path, f"Sara\n{TEXT}".encode().decode("cp1256").encode())) == ("damaged", 2)


@pytest.mark.parametrize("line", ["Sara → Doctor", "Sara 🎉", "\ufeffSara"])
def test_damage_is_reported_in_a_list_with_no_persian_too(tmp_path, line):
    assert fault(saved(tmp_path, f"{line}\n".encode() + b"Ni\xffma\n")) == ("damaged", 1)


def test_the_size_limit(tmp_path):
    assert len(read_text(saved(tmp_path, b"a" * MAX_FILE_BYTES))) == MAX_FILE_BYTES
    assert fault(saved(tmp_path, b"a" * (MAX_FILE_BYTES + 1))) == ("too-large", None)


def test_a_workbook_is_not_text(tmp_path):
    assert fault(saved(tmp_path, b"PK\x03\x04\x14\0\0\0")) == ("not-text", None)


def test_a_missing_file_and_a_folder(tmp_path):
    assert fault(tmp_path / "nothing") == ("missing", None)
    assert fault(tmp_path) == ("folder", None)
