"""A task that is kept for later. Its names wait until it is played, so nobody need exist yet."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import Field, create_model, model_validator

from core.basics import text
from core.basics.faults import placed
from core.basics.refusal import Refusal
from core.basics.text import ONE_LINE, Label, Sentence
from core.basics.words import listed, msg
from core.engine.draft import Draft
from core.games import GAMES, Game
from core.games.house_rules import HouseRules
from core.games.shape import Terms
from core.objects import finding as objects
from core.objects.records import Object
from core.prep import sheets
from core.prep.finding import called
from core.prep.pieces import Piece
from core.rolls.records import Stakes
from core.tasks import finding, moves
from core.tasks.records import Task

LONGEST_WHO = 1000
THE_OPPONENTS = ("against_dice", "against_skill")
BESIDE_THE_FORM = ("die", "way", "situation", "situations", *THE_OPPONENTS)
# The terms that a GM sets, in any game. The others are a player's offers, such as karma.
SET = {
    name: field
    for terms in GAMES.values()
    for name, field in terms.model_fields.items()
    if name in terms.FORM or name in BESIDE_THE_FORM
}

if TYPE_CHECKING:
    WithTerms = Piece
else:  # each term is a field of its own, so that a file needs no section for them
    WithTerms = create_model(
        "WithTerms", __base__=Piece, **{name: (field.rebuild_annotation() | None, None) for name, field in SET.items()}
    )


class TaskPiece(WithTerms):
    """A term that is left out follows the house rules on the day that it is played."""

    KIND = "task"

    name: Annotated[Sentence, Field(min_length=1)]  # what is attempted
    success: Sentence = ""
    failure: Sentence = ""
    game: Game | None = None  # with none, its terms say which, or else the campaign does
    who: str = Field("", max_length=LONGEST_WHO, pattern=ONE_LINE)  # names, with commas between. None is everyone
    against: Label = ""
    blind: bool = False

    @classmethod
    def of(cls, terms: Terms, stakes: Stakes, who: str = "", blind: bool = False, against: str = "") -> Self:
        fields = {"success": stakes.success, "failure": stakes.failure, "blind": blind}
        return cls.typed(name=stakes.what, who=text.tidy(who), against=text.tidy(against), **fields, **_flat(terms))

    @property
    def stakes(self) -> Stakes:
        return moves.stakes(self.name, self.success, self.failure)

    @property
    def given(self) -> dict[str, Any]:
        return {name: value for name in SET if (value := getattr(self, name)) is not None}

    @property
    def games(self) -> list[str]:
        """Those that it could be played in."""
        return [
            game
            for game, terms in GAMES.items()
            if self.game in (None, game)
            and self.given.keys() <= terms.model_fields.keys()
            and (terms.OPPOSED or not self.against)
        ]

    def terms_in(self, usual_game: str) -> Terms:
        return GAMES[usual_game if usual_game in self.games else self.games[0]].typed(**self.given)

    def with_terms(self, terms: Terms) -> Self:
        return self.retyped(**dict.fromkeys(SET) | _flat(terms), against=self.against if terms.OPPOSED else "")

    def opposed_by(self, usual_game: str, name: str) -> Self:
        """With nobody, the opponent's terms go too."""
        name = text.tidy(name)
        if name == self.against:
            return self
        dropped = {} if name else dict.fromkeys(THE_OPPONENTS)
        return self.retyped(game=self.terms_in(usual_game).system, against=name, **dropped)

    def amended(self, usual_game: str, typed: Mapping[str, str]) -> Self:
        """With the terms in these boxes. One that is empty is left out."""
        changes = {name: text.plain_signs(box) if text.number(box) is not None else box for name, box in typed.items()}
        terms = self.terms_in(usual_game).retyped(**{name: text.tidy(box) or None for name, box in changes.items()})
        return self.with_terms(terms)

    def check(self, usual_game: str, rules: HouseRules) -> None:
        self.terms_in(usual_game).for_task(rules)
        if not self.against and self.given.keys() & set(THE_OPPONENTS):
            raise Refusal(msg("Those are an opponent's terms. Name the opponent with the against option."))

    @model_validator(mode="after")
    def _is_for_one_game(self) -> Self:
        if self.games:
            return self
        named = [*self.given, *(["against"] if self.against else [])]
        if self.game is None:
            raise ValueError(msg("no one game has all of these terms: {terms}", terms=listed(named)))
        terms = GAMES[self.game]
        stray = next(name for name in named if name not in terms.model_fields)
        raise ValueError(placed(stray, msg("a task in {game} has no such term", game=terms.TITLE)))


def set_now(draft: Draft, piece: TaskPiece) -> list[Task]:
    """Just as its command would set it. Against a hidden opponent it is blind, since the roll shows both sides."""
    draft.require_gm()
    chosen = finding.objects_meant(draft, piece.who) if text.fold(piece.who) else []
    rival = _rival(draft, piece.against) if text.fold(piece.against) else None
    blind = piece.blind or bool(rival and rival.hidden)
    return moves.assign_to(draft, piece.terms_in(draft.campaign.system), piece.stakes, chosen, blind, rival)


def strangers(draft: Draft, piece: TaskPiece) -> list[str]:
    """The names in it that mean nobody yet."""
    names = [] if objects.candidates(draft, piece.who) else piece.who.split(",")
    if not called(draft, sheets.Creature, piece.against):
        names.append(piece.against)
    return [name.strip() for name in names if text.fold(name) and not objects.candidates(draft, name)]


def _rival(draft: Draft, name: str) -> Object:
    """A creature in prep enters play for it, unless an object has that name already."""
    if not objects.candidates(draft, name) and (found := called(draft, sheets.Creature, name)):
        _, creature = found
        return sheets.bring(draft, creature, creature.name)
    return objects.living_by_name(draft, name)


def _flat(terms: Terms) -> dict[str, Any]:
    fields = type(terms).model_fields
    given = {name: value for name, value in terms if name in SET and value != fields[name].default}
    return {"game": terms.system, **given}
