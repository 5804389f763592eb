"""Objects as one viewer may see them."""

from typing import NamedTuple

from core.basics.secrecy import GM, TABLE, sees
from core.basics.words import Mention, Message
from core.engine.draft import Draft
from core.games import GAMES
from core.games.sheet import Modifier, Stat
from core.objects import disbanding, players, sheet_text, sheets, shrugging
from core.objects.finding import Departed, group_of, visible
from core.objects.records import PURSES, Change, Object, Purse, State
from core.objects.typed_shares import heir_names


class Identity(NamedTuple):
    """What says who it is. It is read from the object alone."""

    id: int
    name: str
    descriptions: tuple[str, ...]
    player: Mention | Message | None  # None is the GM's seat
    state: State
    hidden: bool
    is_group: bool


class Summary(NamedTuple):
    identity: Identity
    points: dict[Purse, int]  # the campaign's own kind always, and the other if there are any
    damage: tuple[str, ...]


class Shruggable(NamedTuple):
    """What a Fortune Token would shrug off now."""

    object: int
    version: int
    note: str | None  # None for a hit


class SheetView(NamedTuple):
    summary: Summary
    stats: tuple[Stat, ...]
    group: str | None
    members: tuple[str, ...]
    modifiers: tuple[Modifier, ...]
    barred: tuple[str, ...]
    public: bool
    may_edit: bool
    may_share: bool
    shruggable: Shruggable | None


class ObjectList(NamedTuple):
    objects: list[Summary]
    departed: bool


class Holding(NamedTuple):
    name: str
    amount: int
    last_change: Change | None
    shruggable: Shruggable | None


class Holdings(NamedTuple):
    purse: Purse
    holdings: list[Holding]
    offers_tokens: bool  # whether the viewer's failing rolls pause to offer one


class SheetText(NamedTuple):
    """A sheet as its form holds it."""

    id: int
    fingerprint: int
    name: str
    descriptions: str
    stats: str


class Estate(NamedTuple):
    """What there is to share out when an object splits or disbands."""

    id: int
    version: int
    name: str
    points: dict[Purse, int]  # only the kinds that it holds
    heirs: tuple[str, ...] = ()
    roster: int = 0


def identity(draft: Draft, obj: Object) -> Identity:
    player = draft.mention(obj.controller) if obj.controller else None
    return Identity(obj.id, obj.name, obj.descriptions, player, obj.state, obj.hidden, obj.is_group)


def summary(draft: Draft, obj: Object) -> Summary:
    usual, other = GAMES[draft.campaign.system].PURSES
    points = {purse: obj.points(purse) for purse in (usual, other) if purse == usual or obj.points(purse)}
    return Summary(identity(draft, obj), points, tuple(note.text for note in obj.damage))


def sheet(draft: Draft, obj: Object, for_table: bool = False) -> SheetView:
    """A hidden object's is always the caller's own."""
    public = for_table and not obj.hidden
    viewer = TABLE if public else draft.viewer
    group = group_of(draft, obj)
    members = players.members(draft, obj) if obj.is_group else []
    has_controls = obj.alive and not public
    return SheetView(
        summary(draft, obj),
        obj.stats,
        group=group.name if group and sees(viewer, group.audience) else None,
        members=tuple(member.name for member in members if sees(viewer, member.audience)),
        modifiers=obj.modifiers,
        barred=obj.barred,
        public=public,
        may_edit=has_controls and players.owns(draft, obj),
        may_share=has_controls and not obj.hidden,
        shruggable=_shruggable(draft, obj) if has_controls else None,
    )


def object_list(draft: Draft, departed: bool = False) -> ObjectList:
    found = draft.ask(Departed(draft.viewer)) if departed else visible(draft, draft.viewer)
    return ObjectList([summary(draft, obj) for obj in found], departed)


def holdings(draft: Draft, purse: Purse, obj: Object | None = None) -> Holdings:
    """Without an object: the caller's, or for the GM the whole table's."""
    held = [_holding(draft, purse, each) for each in ([obj] if obj else _in_care(draft))]
    return Holdings(purse, held, players.preferences(draft, draft.me).offer_fortune)


def sheet_as_text(draft: Draft, obj: Object) -> SheetText:
    """For those who may edit it."""
    players.require_own(draft, obj)
    return SheetText(
        obj.id, sheets.fingerprint(obj), obj.name, "\n".join(obj.descriptions), sheet_text.write(obj.stats)
    )


def estate(draft: Draft, obj: Object) -> Estate:
    draft.require_gm()
    return Estate(obj.id, obj.version, obj.name, {purse: obj.points(purse) for purse in PURSES if obj.points(purse)})


def group_estate(draft: Draft, group: Object) -> Estate:
    heirs = disbanding.heirs_of(draft, group)
    return estate(draft, group)._replace(heirs=tuple(heir_names(heirs)), roster=disbanding.roster(heirs))


def _in_care(draft: Draft) -> list[Object]:
    return visible(draft, GM) if draft.is_gm else players.spoken_for(draft)


def _holding(draft: Draft, purse: Purse, obj: Object) -> Holding:
    shruggable = _shruggable(draft, obj) if purse == "fortune" else None
    return Holding(obj.name, obj.points(purse), obj.last_changes.get(purse), shruggable)


def _shruggable(draft: Draft, obj: Object) -> Shruggable | None:
    if not (obj.fortune and players.has_voice(draft, obj)):
        return None
    if shrugging.fresh_hit(draft, obj):
        return Shruggable(obj.id, obj.version, None)
    place = shrugging.fresh_note(obj)
    return None if place is None else Shruggable(obj.id, obj.version, obj.damage[place].text)
