"""The examples in the README and the manual are run, and must give what they show."""

import io
import re
import shlex
from pathlib import Path

import pytest

from zodiac_ref import ask
from zodiac_ref.cli import main
from zodiac_ref.userfiles import settings

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text("utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
README, ASKING = PAGES[ROOT / "README.md"], PAGES[ROOT / "docs" / "asking.md"]
PRINTING = "ask|search|rules|roles|faq|checklist|handbook"


def blocks(language):
    return [block for page in PAGES.values() for block in re.findall(f"```{language}\n(.*?)```", page, re.DOTALL)]


TRANSCRIPTS = [each.split("\n", 1) for block in blocks("console") for each in re.split("(?m)^[$] ", block)[1:]]
# Capitals stand for something that the reader supplies, and --step waits for keys.
COMMANDS = sorted(
    command
    for command in set(re.findall(f"(?m)(?:^|`|bin/)(zodiac (?:{PRINTING}) [^`\n]+)", "\n".join(PAGES.values())))
    if not re.search("[A-Z]{4}|--step", command)
)
VERDICTS = re.findall(r"(?m)^\| [^|`]+ \| `([^`]+)` \| ([^|]+) \|$", ASKING)


@pytest.fixture
def run(monkeypatch, tmp_path, capsys):
    for name in ("ZODIAC_LANG", "ZODIAC_RTL", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(settings, "settings_path", lambda: tmp_path / "settings.json")
    monkeypatch.setattr("sys.stdin", io.StringIO())
    monkeypatch.chdir(tmp_path)

    def output_of(command):
        assert main(shlex.split(command.split(" | ")[0], comments=True)[1:]) == 0
        return capsys.readouterr().out

    return output_of


def test_each_kind_of_example_is_found():
    assert TRANSCRIPTS and COMMANDS and VERDICTS and blocks("python")


@pytest.mark.parametrize(("command", "shown"), TRANSCRIPTS, ids=[command for command, _ in TRANSCRIPTS])
def test_a_transcript_is_what_the_command_prints(run, command, shown):
    assert run(command).startswith(shown.removesuffix("…\n"))


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_succeeds(run, command):
    assert run(command).strip()


@pytest.mark.parametrize(("text", "verdict"), VERDICTS)
def test_a_situation_gets_the_verdict_beside_it(text, verdict):
    assert ask(text)["text"].startswith(verdict)


@pytest.mark.parametrize("code", blocks("python"))
def test_a_python_example_passes_its_own_check(code):
    assert "assert " in code
    exec(code, {})


def test_ci_runs_the_readmes_test_command():
    [command] = [line for line in README.splitlines() if line.endswith("pytest")]
    assert command in (ROOT / ".ci" / "run").read_text("utf-8")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_to_files(path):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", PAGES[path])
    assert [target for target in targets if not (path.parent / target).exists()] == []
