"""Rules on a situation, and finds the table rules that the ruling hangs on by trying them the other way."""

from collections.abc import Iterable, Iterator, Sequence
from types import MappingProxyType
from typing import NamedTuple

from zodiac_ref.engine.cast import Role
from zodiac_ref.engine.findings import PUBLIC, Finding, IllegalMove, Outcome
from zodiac_ref.engine.situation import Situation, play
from zodiac_ref.engine.state import State
from zodiac_ref.engine.table import DEFAULT_TABLE, TABLE_VALUES, Table, departures, other_value
from zodiac_ref.rulebook.in_force import word_departure
from zodiac_ref.rulebook.messages import Lang, message
from zodiac_ref.ruling.citations import cite
from zodiac_ref.ruling.results import Results, results_of
from zodiac_ref.ruling.text import word_reasons, word_silence, word_verdict
from zodiac_ref.ruling.weight import weigh
from zodiac_ref.ruling.wording import Names, word_finding

NO_NAMES: Names = MappingProxyType({})


class Alternative(NamedTuple):
    """The ruling under a table rule's other value. Its text gives only the reasons that differ."""

    table_rule: str
    value: str
    status: str
    text: str
    out: tuple[Role, ...]
    results: Results


class Ruling(NamedTuple):
    status: str  # ruled or illegal
    text: str
    out: tuple[Role, ...]
    seats: tuple[int, ...]
    results: Results
    citations: tuple[str, ...]
    table_rules: tuple[str, ...]
    alternatives: tuple[Alternative, ...]
    private: bool
    verdict: str  # how the text starts
    deciding: tuple[str, ...]  # how the citations start
    house_rules: tuple[str, ...] = ()  # those that decide it


class _Trial(NamedTuple):
    status: str
    state: State
    findings: tuple[Finding, ...]
    seats: tuple[int, ...]
    results: Results

    @property
    def out(self) -> tuple[Role, ...]:
        return tuple(map(self.state.role, self.seats))

    @property
    def effect(self) -> tuple[object, ...]:
        """What a table rule has to change in order to matter."""
        return self.status, self.seats, self.results, self.state.spent


def rule(situation: Situation, table: Table, lang: Lang, names: Names = NO_NAMES) -> Ruling:
    trial = _try(situation, table)
    others = dict(_other_ways(situation, table, trial))
    weighed = weigh(trial.findings)
    verdict, reasons = _words(trial, weighed.telling, names, lang)
    alternatives = tuple(
        _alternative(switch, other_value(table, switch), other, reasons, names, lang)
        for switch, other in others.items()
    )
    silence = [word_silence(others, lang)] if others else []
    house = _deciding_house_rules(situation, table, trial)
    departed = [word_departure(each, table, lang) for each in house]
    cited = cite(weighed, others, house)
    return Ruling(
        trial.status,
        " ".join([verdict, *reasons, *departed, *silence]),
        trial.out,
        trial.seats,
        trial.results,
        cited.every,
        tuple(others),
        alternatives,
        _is_private(trial) or any(map(_is_private, others.values())),
        verdict,
        cited.deciding,
        house,
    )


def _try(situation: Situation, table: Table) -> _Trial:
    try:
        outcome: Outcome = play(situation, table)
    except IllegalMove as refused:
        return _Trial("illegal", situation.state, (refused.finding,), (), {})
    return _Trial("ruled", outcome.state, outcome.findings, tuple(outcome.exits), results_of(outcome.findings))


def _other_ways(situation: Situation, table: Table, trial: _Trial) -> Iterator[tuple[str, _Trial]]:
    switches: Iterable[str]
    if trial.status == "illegal" and len(situation.events) > 1:
        switches = TABLE_VALUES  # a refusal does not tell which ones the earlier events read
    else:
        switches = {cited: None for found in trial.findings for cited in found.rules if cited in TABLE_VALUES}
    for switch in switches:
        other = _try(situation, {**table, switch: other_value(table, switch)})
        if other.effect != trial.effect:
            yield switch, other


def _deciding_house_rules(situation: Situation, table: Table, trial: _Trial) -> tuple[str, ...]:
    """Those under whose book value the engine would find something else."""
    return tuple(
        house
        for house in departures(table)
        if set(_try(situation, {**table, house: DEFAULT_TABLE[house]}).findings) != set(trial.findings)
    )


def _words(trial: _Trial, telling: Sequence[Finding], names: Names, lang: Lang) -> tuple[str, list[str]]:
    if trial.status == "illegal":
        return message("ruling.illegal", lang), [word_finding(trial.findings[0], trial.state, names, lang)]
    verdict = word_verdict(telling, trial.seats, trial.state, names, lang)
    return verdict, word_reasons(telling, trial.state, names, lang)


def _alternative(switch: str, value: str, trial: _Trial, said: Sequence[str], names: Names, lang: Lang) -> Alternative:
    verdict, reasons = _words(trial, weigh(trial.findings).telling, names, lang)
    text = " ".join([verdict, *(reason for reason in reasons if reason not in said)])
    return Alternative(switch, value, trial.status, text, trial.out, trial.results)


def _is_private(trial: _Trial) -> bool:
    """Any exit is, since `out` gives the player's role."""
    return bool(trial.seats) or any(found.kind not in PUBLIC for found in trial.findings)
