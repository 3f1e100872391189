"""What has been gathered from a text so far."""

from collections import Counter

from zodiac_ref.engine.cast import Ability, Role
from zodiac_ref.engine.state import STOCK, Action, Charge
from zodiac_ref.language.choices import Choices
from zodiac_ref.language.context import GameContext
from zodiac_ref.language.grammar.frames import Frame
from zodiac_ref.language.story.reference import References
from zodiac_ref.language.story.seating import Seating, mentions_of
from zodiac_ref.language.story.timeline import Cycle, Timeline, Told


class Facts:
    def __init__(self, frames: list[Frame], text: str, choices: Choices, game: GameContext | None) -> None:
        self.frames = frames
        self.choices = choices
        self.game = game
        self.seating = Seating(frames, text, game)
        self.references = References(self.seating, choices)
        self.timeline = Timeline()
        self.out: list[int] = []  # before the night that is ruled on
        self.heads: int | None = None
        self.spent: dict[Charge, int] = {}  # at least so many, before that night
        self.last_blocked: int | None = None
        self.assumptions: Counter[str] = Counter()  # keys of data/messages/assumed.yaml
        self.code: int | None = None
        self.gun_is_live: bool | None = None  # as told apart from who has it
        self.denied: list[tuple[Ability, int, Cycle]] = []  # what is said not to have happened
        self.wants_winner = False
        if game and not game.at_night and game.state.gun:
            self.references.holder = game.state.gun.holder

    def assume(self, key: str) -> None:
        self.assumptions[key] += 1

    def spend(self, charge: Charge, count: int) -> None:
        self.spent[charge] = max(self.spent.get(charge, 0), min(count, STOCK[charge]))

    def tells(self, *kinds: str) -> bool:
        return any(frame.kind in kinds for frame in self.frames)

    def tells_of(self, role: Role) -> bool:
        return any(mention.role == role for mention in mentions_of(self.frames))

    def after(self, frame: Frame) -> list[Frame]:
        """The clauses that follow this one, or the one that it was made from."""
        places = [index for index, other in enumerate(self.frames) if other.items is frame.items]
        place = next((index for index in places if self.frames[index] is frame), places[0])
        return self.frames[place + 1 :]

    def before(self, frame: Frame) -> list[Frame]:
        return self.frames[: -len(self.after(frame)) - 1]

    def action(self, ability: Ability) -> Action | None:
        """The latest use of the ability that the text has told of."""
        return next((action for action in reversed(self.timeline.all_actions()) if action.ability is ability), None)

    def imply(self, action: Action) -> None:
        """An action that the text takes for granted, as a gun's shot does its having been given."""
        self.timeline.current.told.append(Told(action, present=False, implied=True))

    def is_role(self, seat: int, role: Role) -> bool:
        return seat > 0 and self.seating.role(seat) is role
