"""The games and scores, for a person, a program or a spreadsheet."""

import csv
import io
from collections.abc import Sequence

from zodiac_ref.engine.cast import Side
from zodiac_ref.game.evening.scores import Played, Score, in_order, scores
from zodiac_ref.game.wording.labels import when
from zodiac_ref.game.wording.reports import Part
from zodiac_ref.language.normalise import fold
from zodiac_ref.rulebook.messages import Lang, digits, message

_STARTS_A_FORMULA = ("=", "+", "-", "@")


def games_part(games: Sequence[Played], lang: Lang) -> Part:
    rows = [message("games.game-columns", lang).split("|")]
    for each in in_order(games):
        started = each.started.strftime("%Y/%m/%d %H:%M") if each.started else "?"
        if each.winner:
            result = message(f"games.won-{each.winner}", lang)
        else:
            result = message("games.unfinished", lang, place=when(each.game, lang))
        rows.append([digits(started, lang), digits(len(each.game.names), lang), result])
    return Part(message("games.games", lang), rows=rows)


def scores_part(games: Sequence[Played], lang: Lang) -> Part:
    def share(wins: int, count: int) -> str:
        return message("games.share", lang, wins=wins, games=count) if count else "–"

    rows = [
        [name, share(wins.total(), count.total()), *(share(wins[side], count[side]) for side in Side)]
        for name, count, wins in scores(games)
    ]
    if not rows:
        return Part(message("games.scores", lang), [message("games.none-finished", lang)])
    return Part(message("games.scores", lang), rows=[message("games.score-columns", lang).split("|"), *rows])


def games_json(games: Sequence[Played]) -> dict[str, object]:
    return {"games": [*map(_game_json, in_order(games))], "players": [*map(_score_json, scores(games))]}


def scores_csv(games: Sequence[Played]) -> str:
    """With the byte-order mark by which Excel knows Persian. Names are quoted, so no delimiter can split one."""
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["name", "games", "wins", *(f"{side}_{what}" for side in Side for what in ("games", "wins"))])
    for name, count, wins in scores(games):
        by_side = (number for side in Side for number in (count[side], wins[side]))
        writer.writerow([_as_text(name), count.total(), wins.total(), *by_side])
    return "\ufeff" + sheet.getvalue()


def _as_text(name: str) -> str:
    name = "".join(char if char.isprintable() or char in "\u200c\u200d" else " " for char in name).strip()
    return f"'{name}" if fold(name).lstrip().startswith(_STARTS_A_FORMULA) else name


def _game_json(each: Played) -> dict[str, object]:
    game = each.game
    roles = game.dealt if each.winner else [None] * len(game.names)
    return {
        "file": each.file,
        "started": each.started and each.started.isoformat(),
        "phase": game.phase,
        "number": game.number,
        "winner": each.winner,
        "players": [{"name": name, "role": role} for name, role in zip(game.names, roles, strict=True)],
    }


def _score_json(score: Score) -> dict[str, object]:
    sides = {side: {"games": score.games[side], "wins": score.wins[side]} for side in Side}
    return {"name": score.name, "games": score.games.total(), "wins": score.wins.total(), "sides": sides}
