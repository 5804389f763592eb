"""A roll as its audience may see it."""

from typing import NamedTuple

from core.basics.secrecy import TABLE
from core.basics.words import Mention, Message, Words
from core.engine.draft import Draft
from core.games.shape import Ask, Choice, Result, Terms, Verdict
from core.objects.finding import visible
from core.rolls.moves import require_sight
from core.rolls.records import Roll, Setter
from core.rolls.scenes import roll_scene
from core.rolls.unfinished import Unseen
from core.rolls.waiting import chooser


class Title(NamedTuple):
    """All of a roll that gives nothing away about its dice."""

    id: int
    name: str  # of the object that rolled, if one did, after its emoji
    what: Words
    game: Words


class Outcome(NamedTuple):
    """How it went. This is all that history and the journal show."""

    title: Title
    result: Result
    verdict: Verdict | None
    names: tuple[str, str]  # the roller's and any rival's
    for_task: bool
    stake: str  # what was at stake, for the way that it went


class Asked(NamedTuple):
    choice: Choice
    who: Mention
    pressing: bool  # false once play has moved on without it


class Unstored(NamedTuple):
    """Enough to play a roll again, outside a campaign."""

    account: int
    terms: Terms
    faces: tuple[int, ...]


class RollView(NamedTuple):
    outcome: Outcome
    version: int
    roller: Mention
    set_by: Setter | None  # None if no object rolled
    by_gm: bool
    secret: bool
    void: bool
    called_off: bool
    told: tuple[Message, ...]  # what it has done to the table
    holds_back: bool
    unseen: Unseen
    asked: Asked | None
    may_hurt: bool
    stands_alone: bool  # and has landed
    again: Terms | None  # if anyone may repeat it
    unstored: Unstored | None


class BlindView(NamedTuple):
    title: Title
    gm: Mention | None  # who can see it. None once it is void


class DetailsView(NamedTuple):
    """What the picked options need to know before they can be taken."""

    label: Words  # of the first
    asks: list[Ask]
    roller: str
    objects: dict[int, str]  # those that the table knows of, by id
    chooser: int | None  # the object whose choice it is


def title_of(roll: Roll) -> Title:
    return Title(roll.id, f"{roll.emoji} {roll.name}" if roll.emoji else roll.name, roll.what, roll.terms.TITLE)


def outcome_of(roll: Roll) -> Outcome:
    stake = {True: roll.stakes.success, False: roll.stakes.failure, None: ""}[roll.success]
    names = (roll.name, roll.rival_name)
    return Outcome(title_of(roll), roll.result, roll.verdict, names, roll.task is not None, stake)


def roll_view(draft: Draft, roll: Roll) -> RollView:
    """The same for everyone who may see the roll. Anyone else is refused."""
    require_sight(draft, roll)
    roller = Mention(draft.account(roll.person))
    return RollView(
        outcome=outcome_of(roll),
        version=roll.version,
        roller=roller,
        set_by=None if roll.object is None else roll.set_by,
        by_gm=roll.by_gm,
        secret=roll.secret,
        void=roll.void,
        called_off=roll.called_off,
        told=tuple(map(draft.told, roll.events)),
        holds_back=roll.secret and bool(roll.withheld),
        unseen=Unseen(*roll.unseen),
        asked=_asked(draft, roll) if roll.waiting else None,
        may_hurt=roll.may_hurt,
        stands_alone=roll.stands_alone and roll.result.decided,
        again=roll.terms if roll.object is None and roll.result.decided else None,
        unstored=None if draft.in_campaign else _unstored(roll, roller),
    )


def blind_view(draft: Draft, roll: Roll) -> BlindView:
    """All that the table learns of a blind roll. It is the same whatever the dice did."""
    return BlindView(title_of(roll), None if roll.void else Mention(draft.account(draft.campaign.gm)))


def details_view(draft: Draft, roll: Roll, choice: Choice, keys: tuple[str, ...]) -> DetailsView | None:
    options = [option for option in map(choice.option, keys) if option]
    asks = [ask for option in options for ask in option.asks]
    if not asks:
        return None
    objects = {obj.id: obj.name for obj in visible(draft, TABLE)}
    return DetailsView(options[0].label, asks, roll.name, objects, roll.party(choice.by))


def _asked(draft: Draft, roll: Roll) -> Asked | None:
    scene = roll_scene(draft, roll)
    choice = roll.choice(scene)
    if choice is None:
        return None
    who = Mention(draft.account(chooser(draft, roll, choice)))
    return Asked(choice, who, pressing=not (choice.optional and scene.brisk))


def _unstored(roll: Roll, roller: Mention) -> Unstored:
    assert roller.account is not None  # nobody is erased where nothing is stored
    return Unstored(roller.account, roll.terms, tuple(face for _, face in roll.dice))
