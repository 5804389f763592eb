"""Making objects, who plays them, and their end."""

from core.basics import text
from core.basics.refusal import Refusal
from core.basics.secrecy import TABLE
from core.basics.words import msg
from core.engine.draft import Draft
from core.objects import emoji, players, points
from core.objects.events import Chosen, Died, Given, GivenUp, OffersOff, OffersOn, Revealed
from core.objects.finding import namesakes
from core.objects.hooks import ARRIVING
from core.objects.leaving import agree, points_lost, release_members, retire
from core.objects.making import make, new_name
from core.objects.reasons import Reason
from core.objects.records import PURSES, Object
from core.objects.unveiling import unveil


def create(
    draft: Draft,
    name: str,
    description: str | None = None,
    account: int | None = None,
    hidden: bool = False,
    group: bool = False,
    typed_emoji: str = "",
) -> Object:
    """The GM's objects belong to the seat."""
    person = draft.me if account is None else draft.person(account)
    if hidden or person != draft.me:
        draft.require_gm()
    descriptions, controller = _descriptions(description), _controller(draft, person)
    mark, name = emoji.read(typed_emoji), new_name(draft, name)
    obj = make(draft, name, controller=controller, hidden=hidden, is_group=group, descriptions=descriptions)
    return draft.put(obj.but(emoji=mark))


def create_character(draft: Draft, name: str, description: str | None) -> Object:
    """The caller's own, even if they are the GM."""
    descriptions = _descriptions(description)
    obj = make(draft, new_name(draft, name), controller=draft.me, descriptions=descriptions)
    if draft.is_gm:
        draft.put(players.preferences(draft, draft.me).but(active=obj.id))
    return obj


def use(draft: Draft, obj: Object) -> None:
    """Makes it the caller's active object."""
    players.require_voice(draft, obj)
    if not players.speaks_for(draft, draft.me, obj):
        raise Refusal(
            msg("{name} is a player's. To act for it, name it with a command's object option.", name=obj.name)
        )
    draft.put(players.preferences(draft, draft.me).but(active=obj.id))
    draft.tell(Chosen(), obj, audience=draft.viewer)


def offer_fortune(draft: Draft, wanted: bool) -> None:
    draft.put(players.preferences(draft, draft.me).but(offer_fortune=wanted))
    draft.tell(OffersOn() if wanted else OffersOff(), audience=draft.viewer)


def give(draft: Draft, obj: Object, account: int) -> None:
    players.require_own(draft, obj)
    person = draft.person(account)
    controller = _controller(draft, person)
    if controller == obj.controller:
        raise Refusal(msg("{name} is theirs already.", name=obj.name))
    # An older object must not displace the one they got first.
    if (first := players.active(draft, person)) and obj.id < first.id:
        draft.put(players.preferences(draft, person).but(active=first.id))
    given = unveil(draft, obj, person, msg("Give it anyway")) if obj.hidden and controller else obj
    draft.tell(Given(person=person), draft.put(given.but(controller=controller)))
    if obj.hidden and obj.controller:  # its last player can no longer see it, nor the event above
        draft.tell(GivenUp(), obj)
    if controller:
        ARRIVING(draft, draft.get(Object, obj.id))


def reveal(draft: Draft, obj: Object) -> Object:
    draft.require_gm()
    if not obj.hidden:
        raise Refusal(msg("{name} isn't hidden.", name=obj.name))
    if obj.alive and any(not twin.hidden for twin in namesakes(draft, obj.name)):
        raise Refusal(
            msg("The table already knows an object called {name}. Rename one with /object edit first.", name=obj.name)
        )
    obj = draft.put(unveil(draft, obj, TABLE, msg("Reveal it anyway")).but(hidden=False))
    draft.final = True
    draft.tell(Revealed(), obj)
    return obj


def kill(draft: Draft, obj: Object) -> None:
    """Points alone go without asking, as the command itself says that they will."""
    draft.require_gm()
    draft.tell(Died(), obj)
    emptied = points.take_all(draft, obj, Reason(cause="death"))
    if losses := retire(draft, emptied, "dead") + release_members(draft, obj):
        held = [points_lost(obj, purse, obj.points(purse)) for purse in PURSES if obj.points(purse)]
        agree(draft, msg("Kill {name}?", name=obj.name), [*held, *losses], msg("Kill"))


def _descriptions(typed: str | None) -> tuple[str, ...]:
    description = text.maybe(typed)
    return (description,) if description else ()


def _controller(draft: Draft, person: int) -> int | None:
    return None if person == draft.campaign.gm else person
