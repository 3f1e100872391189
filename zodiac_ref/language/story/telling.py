"""Hears a text's clauses in order, and gives one reading of it."""

from collections.abc import Callable

from zodiac_ref.engine.findings import IllegalMove
from zodiac_ref.engine.situation import play
from zodiac_ref.engine.table import Table
from zodiac_ref.language.choices import Choices
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.story import actions, handshake, leaving, leftovers, noon, roster, stock
from zodiac_ref.language.story.assembly import assemble
from zodiac_ref.language.story.audit import audit
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.intent import what_happened
from zodiac_ref.language.story.reading import Reading
from zodiac_ref.language.story.voting import VOTE_KINDS, Voting
from zodiac_ref.language.trouble import Unclear


def _hear_shot(facts: Facts, frame: Frame) -> None:
    hear = leaving.hear_out if _says_only_that_he_is_out(facts, frame) else actions.hear_action
    hear(facts, frame)


def _says_only_that_he_is_out(facts: Facts, frame: Frame) -> bool:
    """ "Was killed" with no killer, "was shot dead earlier", and the table's "we got rid of him"."""
    is_a_kill = frame.value("shoot") == "kill"
    killed = is_a_kill and not frame.has("gun", "live")
    if frame.actors:
        return killed and [each.value for each in frame.actors] == ["we"] and facts.tells("remain")
    is_old_news = facts.timeline.in_the_past and (is_a_kill or frame.has("out"))
    return len(facts.frames) > 1 and (is_old_news or (killed and frame.is_passive))


def _head_count(clauses: list[Frame]) -> int | None:
    """The table only shrinks: "of the 12, 9 are left"."""
    counts = [item.number for frame in clauses for item in frame.items if item.tag == "heads" and item.number]
    if counts != sorted(counts, reverse=True):
        raise Unclear("head-count", in_story=True)
    return counts[-1] if counts else None


_HEARERS: dict[str, Callable[[Facts, Frame], None]] = {
    **dict.fromkeys(("save", "block", "check", "pick", "bomb", "give", "act"), actions.hear_action),
    **dict.fromkeys(leaving.HOW, leaving.hear_exit),
    **dict.fromkeys(("ask", "bare", "remain", "unblocked"), leftovers.hear_leftover),
    "shoot": _hear_shot,
    "stock": stock.hear_stock,
    "code": noon.hear_code,
    "guess": noon.hear_guess,
    "stepin": noon.hear_step_in,
    "out": leaving.hear_out,
    "shake": handshake.hear_handshake,
}


def tell(clauses: list[Frame], text: str, choices: Choices, table: Table, game: GameContext | None) -> Reading:
    frames = what_happened(clauses)
    facts = Facts(frames, text, choices, game)
    voting = Voting(facts)
    listing = roster.roster_frames(frames)
    facts.heads = _head_count(clauses)
    facts.wants_winner = any(frame.kind != "stock" and frame.has("win", "chaos") for frame in frames)
    for frame in frames:
        facts.timeline.listen(frame)
        if listing and frame is listing[0]:
            roster.hear_roster(facts, listing, _leavers_so_far(facts, table))
        elif frame.kind in VOTE_KINDS:
            voting.hear(frame)
        elif not any(frame is listed for listed in listing):
            _HEARERS[frame.kind](facts, frame)
    voting.finish()
    situation = assemble(facts, table)
    if not situation.events and not situation.state.bomb:
        raise Unclear("nothing-happens")
    audit(facts, situation, table, clauses)
    seating = facts.seating
    return Reading(situation, seating.names, seating.taken, seating.sideless, tuple(facts.assumptions), _strain(facts))


def _leavers_so_far(facts: Facts, table: Table) -> list[int]:
    if not facts.timeline.all_actions() and not facts.timeline.current.day:
        return []
    heads, facts.heads = facts.heads, None
    try:
        return play(assemble(facts, table)._replace(sides_known=False), table).exits
    except IllegalMove:
        return []
    finally:
        facts.heads = heads


def _strain(facts: Facts) -> int:
    invented = sum(facts.assumptions[key] for key in ("shooter", "target", "bomb-target"))
    return invented + sum(action.actor is not None for action in facts.timeline.all_actions())
