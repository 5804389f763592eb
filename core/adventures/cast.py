"""Offering ready-made characters, and taking one."""

from collections.abc import Sequence

from core.adventures.events import Offered, OfferWithdrawn
from core.adventures.records import ReadyMade
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.objects import players
from core.objects.finding import namesakes
from core.objects.records import Object
from core.prep import sheets
from core.prep.sheets import Character

NONE_LEFT = msg("No ready-made character is on offer.")


def whole(draft: Draft) -> list[ReadyMade]:
    return [each for _, each in sorted(draft.all(ReadyMade).items())]


def free(draft: Draft) -> list[ReadyMade]:
    return [each for each in whole(draft) if each.taker is None]


def offer(draft: Draft, characters: Sequence[Character]) -> None:
    """In place of any that were on offer."""
    draft.require_gm()
    _clear(draft)
    for character in characters:
        draft.put(ReadyMade(id=draft.next_id(ReadyMade), character=character))
    draft.tell(Offered(names=tuple(character.name for character in characters)))


def withdraw(draft: Draft) -> None:
    require_some(draft)
    _clear(draft)
    draft.tell(OfferWithdrawn())


def require_some(draft: Draft) -> None:
    draft.require_gm()
    if not free(draft):
        raise Refusal(NONE_LEFT)


def take(draft: Draft, id: int) -> Object:
    """It becomes the caller's own, even if they are the GM."""
    offered = draft.all(ReadyMade).get(id)
    if offered is None:
        raise Refusal(msg("That character is no longer on offer. /play shows what you can do."))
    name = offered.character.name
    if offered.taker:
        raise Refusal(
            msg(
                "{player} has taken {name} already. /play has any that are left.",
                player=draft.mention(offered.taker),
                name=name,
            )
        )
    if in_play(draft, name):
        raise Refusal(
            msg("There is already an object called {name}. Take another, or have that one renamed.", name=name)
        )
    playing = players.active(draft, draft.me)
    if playing:
        question = msg("You play {yours} already. Do you take {name} as well?", yours=playing.name, name=name)
        draft.confirm(question, msg("Yes, take both"))
    draft.put(offered.but(taker=draft.me))
    obj = sheets.bring(draft, offered.character, name, controller=draft.me)
    if playing or draft.is_gm:
        draft.put(players.preferences(draft, draft.me).but(active=obj.id))
    return obj


def in_play(draft: Draft, name: str) -> bool:
    """Whether the table knows a living object of that name."""
    return any(obj.alive and not obj.hidden for obj in namesakes(draft, name))


def _clear(draft: Draft) -> None:
    for each in whole(draft):
        draft.put(each.but(withdrawn=True))
