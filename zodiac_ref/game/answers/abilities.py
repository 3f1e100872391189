"""Whom each ability was used on, and what became of the gun and the bomb."""

from collections.abc import Sequence

from zodiac_ref.engine.cast import OWNER, Ability, Side
from zodiac_ref.engine.findings import GUN_ENDS, Kind
from zodiac_ref.engine.legality import is_in_cast, is_zodiac_night
from zodiac_ref.engine.night import wielders
from zodiac_ref.engine.state import Charge
from zodiac_ref.game.answers.phrases import choices_made, night_label, said, secret, sentences, yes_or_no
from zodiac_ref.game.answers.record import SHOTS, UNDONE, Night, NotPlayed, Record
from zodiac_ref.game.play.steps import Step
from zodiac_ref.game.wording import notes
from zodiac_ref.game.wording.labels import name, when
from zodiac_ref.language.context import GameAnswer, GameQuestion
from zodiac_ref.rulebook.messages import Lang, listed, message, role_name, role_phrase, sentence_case

# Most nights pass without these, so a question that names no night means the last use.
_OCCASIONAL = (Ability.BOMB, Ability.ZODIAC_SHOT, Ability.PROFESSIONAL_SHOT, Ability.PICK)
_BY_DAY = {
    Ability.BOMB: (Kind.BOMB_LOST, Kind.BOMB_ON_BODYGUARD, Kind.BOMB_DEFUSED, Kind.BOMB_EXPLODED),
    Ability.GUN: GUN_ENDS,
}


def target(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    abilities = _abilities(question)
    return _use(record, abilities, _night_meant(record, abilities, question.night), lang, question.night is None)


def targeted(record: Record, question: GameQuestion, seat: int, lang: Lang) -> GameAnswer:
    abilities = _abilities(question)
    left = record.exit_of(seat)
    last_played = left.before.state.night if left else None
    night = _night_meant(record, abilities, question.night or last_played or None)
    aimed = [ability for ability in abilities if night.target(ability) == seat]
    told = _use(record, aimed or abilities, night, lang, question.night is None)
    # A choice that is still to come, or that came to nothing, is neither a plain yes nor a plain no.
    undone = {found.value for found in night.findings if found.kind in UNDONE}
    if undone.issuperset(aimed) if aimed else night.uncalled.intersection(abilities):
        return told._replace(fact={})
    return told._replace(text=f"{yes_or_no(bool(aimed), lang)} {told.text}", fact={"yes": bool(aimed)})


def act(record: Record, question: GameQuestion, seat: int, lang: Lang) -> GameAnswer:
    game = record.game
    own = next((ability for ability, role in OWNER.items() if role is game.state.role(seat)), None)
    ability = own or (Ability.MAFIA_SHOT if game.state.side(seat) is Side.MAFIA else None)
    who = notes.holder(game, seat, lang)
    if ability is None:
        return secret([who, said("no-night-ability", lang)], {"seats": []})
    told = target(record, question._replace(ability=ability), lang)
    return told._replace(text=f"{told.text} {who}") if question.by_name else told


def mafia_act(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    return target(record, question._replace(ability=Ability.MAFIA_SHOT), lang)


def gun(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    if question.night is not None or (record.tonight and record.tonight.target(Ability.GUN)):
        return _handed(record, Ability.GUN, question.night, lang)
    held = record.game.state.gun
    if held:
        kind = Charge.LIVE_GUN if held.live else Charge.BLANK_GUN
        asked = {"yes": question.ability == kind} if question.ability in (Charge.LIVE_GUN, Charge.BLANK_GUN) else {}
        return secret(notes.gun_note(record.game, lang), {"seats": [held.holder], **asked})
    return _none_now(record, Ability.GUN, lang)


def bomb(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    if question.night is not None or (record.tonight and record.tonight.target(Ability.BOMB)):
        return _handed(record, Ability.BOMB, question.night, lang)
    planted = record.game.state.bomb
    if planted:
        return secret(notes.bomb_note(record.game, lang), {"seats": [planted.target], "number": planted.code})
    return _none_now(record, Ability.BOMB, lang)


def code(record: Record, question: GameQuestion, lang: Lang) -> GameAnswer:
    uses = [night for night in record.uses(Ability.BOMB) if question.night in (None, night.number)]
    if not uses:
        return bomb(record, question, lang)._replace(fact={})
    told = _use(record, [Ability.BOMB], uses[-1], lang)
    action = uses[-1].action(Ability.BOMB)
    return told._replace(fact={**told.fact, "number": action.code} if action and action.code else {})


def _abilities(question: GameQuestion) -> Sequence[Ability]:
    return SHOTS if question.ability == "shot" else [Ability(question.ability)]


def _night_meant(record: Record, abilities: Sequence[Ability], number: int | None) -> Night:
    if number is not None:
        return record.night(number)
    tonight, first = record.tonight, abilities[0]
    if tonight and first is not Ability.BOMB and any(map(tonight.action, abilities)):
        return tonight
    if first in _OCCASIONAL and (uses := record.uses(first)):
        return uses[-1]
    called = [night for night in record.nights if first not in night.uncalled] or record.nights
    if not called:
        raise NotPlayed(None)
    return called[-1]


def _use(record: Record, abilities: Sequence[Ability], night: Night, lang: Lang, recall: bool = False) -> GameAnswer:
    """With `recall`, the other nights' choices follow."""
    used = [ability for ability in abilities if night.target(ability)]
    findings = [*dict.fromkeys(found for ability in used for found in night.results(ability))]
    chosen = choices_made(night, used, findings, lang) if used else [_unused(night, abilities, lang)]
    lines = [night_label(night, lang), *chosen]
    lines += sentences(findings, night.game, lang, night.is_over)
    if (planted := night.action(Ability.BOMB)) and planted.code and Ability.BOMB in used:
        lines.append(said("code", lang, code=planted.code))
    for move in record.day_after(night.number):
        if fate := [found for ability in used for found in move.findings if found.kind in _BY_DAY.get(ability, ())]:
            lines += [said("at", lang, when=when(move.before, lang)), *sentences(fate, move.before, lang)]
            findings += fate
    if recall and len(abilities) == 1:
        lines += _other_nights(record, abilities[0], night, lang)
    is_known = used or not night.uncalled.intersection(abilities)
    seats = sorted({seat for ability in used if (seat := night.target(ability))})
    return secret(lines, {"seats": seats} if is_known else {}, findings)


def _unused(night: Night, abilities: Sequence[Ability], lang: Lang) -> str:
    ability = abilities[0]
    if not is_in_cast(night.game.state, ability):
        return message("finding.not-in-cast", lang, role=role_name(OWNER[ability], lang))
    if len(abilities) > 1:
        return said("no-shot-yet" if night.uncalled.intersection(abilities) else "no-shot", lang)
    if ability is Ability.MAFIA_SHOT and night.action(ability):
        return said("air-shot", lang)
    if ability is Ability.ZODIAC_SHOT and not is_zodiac_night(night.number, night.game.table):
        return said("not-zodiac-night", lang, number=night.number)
    is_in = night.game.still_in(tuple(wielders(night.game.state, ability)))
    key = "user-out" if not is_in else "not-yet" if ability in night.uncalled else "unused"
    who = role_phrase(OWNER[ability], lang) if ability in OWNER else message("common.side-mafia", lang)
    return sentence_case(said(key, lang, role=who))


def _other_nights(record: Record, ability: Ability, meant: Night, lang: Lang) -> list[str]:
    others = [
        said("noted", lang, name=name(record.game, seat), note=when(night.game, lang))
        for night in record.nights
        if night is not meant and (seat := night.target(ability))
    ]
    return [said("other-nights", lang, players=listed(others, lang))] if others else []


def _handed(record: Record, ability: Ability, number: int | None, lang: Lang) -> GameAnswer:
    """Its seat is of the player whom it reached, which a block or an exit prevents."""
    night = _night_meant(record, [ability], number)
    told = _use(record, [ability], night, lang)
    if night.game.call.step is Step.GUN_KIND and ability is Ability.GUN:
        return told
    reached = night.morning.gun if ability is Ability.GUN else night.morning.bomb
    return told if reached or not told.fact else told._replace(fact={"seats": []})


def _none_now(record: Record, ability: Ability, lang: Lang) -> GameAnswer:
    line = said(f"no-{ability}", lang)
    if not (uses := record.uses(ability)):
        return secret([line], {"seats": []})
    last = _use(record, [ability], uses[-1], lang)
    return last._replace(text=f"{line} {last.text}", fact={"seats": []})
