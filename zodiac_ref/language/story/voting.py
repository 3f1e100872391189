"""Clauses about votes: counts, defendants, ties and single ballots."""

from zodiac_ref.engine.cast import Side
from zodiac_ref.engine.situation import AskThreshold, Ballot, Exit, Tie, Vote, VotingStarts
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.grammar.items import POLLING
from zodiac_ref.language.story.facts import Facts
from zodiac_ref.language.story.reference import how_many, is_vague
from zodiac_ref.language.trouble import Unclear

VOTE_KINDS = ("votes", "tie", "defence", "threshold", "voting")


class Voting:
    """Gathers the counts, since which round they belong to may be said last."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._tally: dict[int, int] = {}  # of the latest round
        self._final: bool | None = None
        self._heard = False
        self._tied = False
        self._defendant_count = 0  # where only their number is told
        self._ballots: list[tuple[int, int]] = []
        self._asks_threshold = False

    def hear(self, frame: Frame) -> None:
        facts = self._facts
        facts.timeline.by_day = self._heard = True
        if any(mention.value == "defendant" for mention in frame.targets) and self._final is None:
            self._final = True
        counts = [item.number for item in frame.items if item.tag in ("vote", "num") and item.number is not None]
        if frame.negated and counts == [1]:
            counts = []  # "not even one vote"
        if (
            not any(other.has("vote", "voting", "ballot", "defence", "tie") for other in facts.frames)
            and not frame.items[0].features & POLLING
        ):
            raise Unclear("leftover", frame)
        if frame.kind == "voting":
            has_begun = not frame.negated and (frame.link not in ("before", "until") or frame is facts.frames[-1])
            self._heard = has_begun
            if has_begun and not any(isinstance(event, VotingStarts) for event in facts.timeline.current.day):
                facts.timeline.current.day.append(VotingStarts())
        elif frame.kind == "threshold" and not counts:
            self._asks_threshold = True
        elif counts:
            self._hear_counts(frame, counts)
        elif frame.kind == "votes" and not any(mention.case == "between" for mention in frame.targets):
            self._hear_ballot(frame)
        else:
            self._hear_defendants(frame)

    def _note_round(self, frame: Frame) -> None:
        if "ballot" in frame.words:
            self._final = frame.value("ballot") == "final"

    def finish(self) -> None:
        facts, references = self._facts, self._facts.references
        day, tally = facts.timeline.current.day, self._tally
        if self._heard and references.holder is not None and not any(isinstance(event, VotingStarts) for event in day):
            day.append(VotingStarts())
        day += [Ballot(voter, candidate, tuple(references.defendants)) for voter, candidate in self._ballots]
        if tally:
            day[:] = [
                event for event in day if not (isinstance(event, Exit) and event.seat in tally)
            ]  # the count decides
            if self._tied and len(tally) == len(set(tally.values())) > 1:
                raise Unclear("contradiction")
            final = self._is_final(tally)
            if final and len(tally) == 1 and self._tied:
                tally = dict.fromkeys(self._defendants(2, list(tally)), *tally.values())
            elif final and (set(references.defendants) - tally.keys() or len(tally) < self._defendant_count):
                raise Unclear("missing-votes")
            facts.assume("exit-vote" if final else "first-vote") if self._final is None else None
            day.append(Vote(final, tuple(sorted(tally.items()))))
        elif self._tied:
            day.append(Tie(tuple(sorted(self._defendants(2, references.defendants)))))
        elif self._asks_threshold and (facts.heads or facts.seating.roster or facts.game or facts.out):
            day.append(AskThreshold())

    def _is_final(self, tally: dict[int, int]) -> bool:
        if self._final is not None:
            return self._final
        asked = [frame for frame in self._facts.frames if frame.kind in ("ask", "threshold", "votes")]
        if any(frame.has("defence") for frame in asked):
            return False
        return (
            self._tied or any(frame.has("out", "left", "votedout", "lot") for frame in asked) or not any(tally.values())
        )

    def _hear_counts(self, frame: Frame, counts: list[int]) -> None:
        references = self._facts.references
        self._note_round(frame)
        self._tied |= frame.kind == "tie"
        goes_to_defence = frame.has("go", "need", "howmany") or (frame.asked and not frame.has("out"))
        if (frame.has("defence") and not goes_to_defence) or frame.has("out"):
            self._final = True
        tally = self._tally
        people = [mention for mention in frame.targets if mention.value not in ("moderator", "nobody", "we")]
        if not people and frame.in_first_person:
            people = [frame.items[0].beside("who", "me")]
        if not people or all(is_vague(mention) or mention.value == "rest" for mention in people):
            seats = self._unnamed(frame, len(counts))
        else:
            seats = references.seats(people)
        if frame.has("each", "both") and len(seats) == 1:
            seats = self._defendants(2, list(dict.fromkeys(references.defendants + seats)))
        if len(counts) == 1:
            counts = counts * len(seats)
        if len(seats) != len(counts):
            raise Unclear("leftover", frame)
        if not tally.keys().isdisjoint(seats):
            self._final = True
            tally.clear()
        tally.update(zip(seats, counts, strict=True))
        references.heard((), seats)

    def _unnamed(self, frame: Frame, count: int) -> list[int]:
        """The candidates whom a count belongs to, when the clause does not name them."""
        references = self._facts.references
        named_next = [
            each for later in self._facts.after(frame)[:1] for each in later.targets if later.kind == "defence"
        ]
        if named_next and named_next[0].case == "between":
            references.defendants = references.seats(named_next)
        several = frame.has("each", "both", "all") or any(mention.value == "them" for mention in frame.targets)
        if several or count > 1 or frame.kind == "tie":
            return self._defendants(max(count, 2), references.defendants or list(references.last_targets()))
        waiting = [seat for seat in references.defendants if seat not in self._tally]
        if waiting:
            return waiting[:1]
        is_other = any(mention.value == "rest" for mention in frame.targets)
        is_him = len(self._tally) == 1 and any(each.value == "him" and not each.is_persian for each in frame.targets)
        spoken_of = [seat for seat in references.subjects() if seat and not is_other and seat not in self._tally]
        if self._tally and not spoken_of and not is_other and (not self._final or frame.has("ballot") or is_him):
            spoken_of = list(self._tally)[-1:]  # the same candidate, in the next round
        return spoken_of[:1] or [self._facts.seating.newcomer(Side.TOWN)]

    def _defendants(self, at_least: int, known: list[int]) -> list[int]:
        return [
            *known,
            *(
                self._facts.seating.newcomer(Side.TOWN)
                for _ in range(max(at_least, self._defendant_count) - len(known))
            ),
        ]

    def _hear_defendants(self, frame: Frame) -> None:
        references = self._facts.references
        crowds = [
            how_many(mention)
            for mention in frame.targets
            if mention.value in ("people", "defendant") and not mention.role
        ]
        self._defendant_count = max(self._defendant_count, 0, *crowds)
        seats = references.seats(
            [
                each
                for each in frame.targets
                if not is_vague(each) and each.value != "people" and (each.value != "defendant" or each.role)
            ]
        )
        references.defendants += [seat for seat in seats if seat not in references.defendants]
        references.heard((), seats)
        self._tied |= frame.kind == "tie" and not frame.negated
        if frame.kind == "defence" or frame.has("defence"):
            self._final = (
                self._final
                or not self._tally
                or any(later.kind in ("votes", "tie") for later in self._facts.after(frame))
            )
        self._note_round(frame)

    def _hear_ballot(self, frame: Frame) -> None:
        references = self._facts.references
        self._note_round(frame)
        if frame.has("defence"):
            self._final = True
        if frame.negated or any(mention.value == "nobody" for mention in frame.targets):
            named = references.seats([mention for mention in frame.targets if not is_vague(mention)])
            everyone = not named or any(mention.value == "nobody" for mention in frame.targets)
            seats = self._defendants(1, references.defendants or named) if everyone else named
            self._tally.update(dict.fromkeys(seats, 0))
            return
        if not frame.targets:
            return
        if frame.targets[0].case and not frame.has("eachother"):
            raise Unclear("leftover", frame)
        voters = references.seats(frame.targets[:1]) if not is_vague(frame.targets[0]) else references.defendants[:2]
        if frame.has("eachother"):
            pair = (voters + references.seats(frame.targets[1:]))[:2]
            candidates, voters = pair[1:], pair[:1]
        else:
            others = [seat for seat in references.defendants if seat not in voters]
            is_other = frame.targets[-1].value == "rest" and others
            candidates = others[:1] if is_other else references.seats(frame.targets[1:], None, voters[:1])
        if not voters or not candidates:
            raise Unclear("leftover", frame)
        self._ballots += [(voters[0], candidate) for candidate in candidates]
