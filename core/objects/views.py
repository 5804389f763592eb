"""Objects as one viewer may see them."""

from collections.abc import Mapping
from typing import NamedTuple

from core.basics.refusal import Refusal
from core.basics.secrecy import GM, TABLE, sees
from core.basics.words import Mention, Message, Words, msg
from core.engine.draft import Draft
from core.games import GAMES, usual_terms
from core.games.sheet import Kind, Modifier, Sheet, Stat
from core.objects import disbanding, gm_sheet, outfits, players, sheets, shrugging, stat_boxes
from core.objects.burdens import Burden, burdens_of
from core.objects.finding import Departed, group_of, visible
from core.objects.records import PURSES, Change, Object, Purse, State
from core.objects.stat_boxes import Box
from core.objects.typed_shares import heir_names

STAT_ORDER: tuple[Kind | None, ...] = ("quality", "talent", "skill", None, "other")


class Identity(NamedTuple):
    """What says who it is. It reads no other object."""

    id: int
    name: str
    label: str  # the name, after its emoji
    descriptions: tuple[str, ...]
    player: Mention | Message | None  # None is the GM's seat
    state: State
    hidden: bool
    is_group: bool
    portrait: bytes = b""  # only where a card shows it


class Summary(NamedTuple):
    identity: Identity
    points: dict[Purse, int]  # those that it has, and for a player's character the game's own kind always
    damage: tuple[str, ...]


class Shruggable(NamedTuple):
    """What a Fortune Token would shrug off now."""

    object: int
    version: int
    note: str | None  # None for a hit


class GmSheet(NamedTuple):
    id: int
    fingerprint: int
    name: str
    notes: tuple[str, ...]
    hit_points: int | None
    attack: int | None
    defence: int | None
    by_stats: int | None  # the level that its stats give, where none is set
    level_name: Message
    levels: Mapping[int, Words]  # the game's words for its usual ones


class SheetView(NamedTuple):
    summary: Summary
    stats: dict[Kind | None, list[Stat]]
    competences: tuple[str, ...]
    gear: tuple[str, ...]
    group: str | None
    members: tuple[str, ...]
    modifiers: tuple[Modifier, ...]
    barred: tuple[str, ...]
    public: bool
    may_edit: bool
    may_share: bool
    shruggable: Shruggable | None
    gm: GmSheet | None  # only on the GM's own copy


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
    stats: dict[Box, str]


class BlankCharacter(NamedTuple):
    stats: dict[Box, str]
    takes_aid: bool  # whether the game uses competences and gear


class Outfit(NamedTuple):
    id: int
    fingerprint: int
    name: str
    competences: tuple[str, ...] | None  # None where they are of no use
    gear: tuple[str, ...]
    emoji: str
    has_portrait: bool


Choices = list[Identity]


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
    return Identity(obj.id, obj.name, obj.label, obj.descriptions, player, obj.state, obj.hidden, obj.is_group)


def pictured(draft: Draft, obj: Object) -> Identity:
    return identity(draft, obj)._replace(portrait=outfits.portrait_of(draft, obj))


def summary(draft: Draft, obj: Object) -> Summary:
    usual, other = GAMES[draft.campaign.system].PURSES
    always = usual if obj.controller and obj.alive and not obj.is_group else None
    points = {purse: obj.points(purse) for purse in (usual, other) if purse == always or obj.points(purse)}
    return Summary(identity(draft, obj), points, tuple(note.text for note in obj.damage))


def sheet(draft: Draft, obj: Object, for_table: bool = False) -> SheetView:
    """A hidden object's is always the caller's own."""
    public = for_table and not obj.hidden
    viewer = TABLE if public else draft.viewer
    group = group_of(draft, obj)
    members = players.members(draft, obj) if obj.is_group else []
    has_controls = obj.alive and not public
    return SheetView(
        summary(draft, obj)._replace(identity=pictured(draft, obj)),
        {kind: [stat for stat in obj.stats if stat.kind == kind] for kind in STAT_ORDER},
        obj.competences,
        obj.gear,
        group=group.label if group and sees(viewer, group.audience) else None,
        members=tuple(member.label for member in members if sees(viewer, member.audience)),
        modifiers=obj.modifiers,
        barred=obj.barred,
        public=public,
        may_edit=has_controls and players.owns(draft, obj),
        may_share=has_controls and not obj.hidden,
        shruggable=_shruggable(draft, obj) if has_controls else None,
        gm=gm_part(draft, obj) if viewer == GM else None,
    )


def gm_part(draft: Draft, obj: Object) -> GmSheet:
    draft.require_gm()
    system = draft.campaign.system
    game, (attack, defence) = GAMES[system], obj.fighting.levels_in(system)
    return GmSheet(
        obj.id,
        gm_sheet.fingerprint(draft, obj),
        obj.name,
        obj.gm_notes,
        obj.fighting.hit_points,
        attack,
        defence,
        by_stats=usual_terms(system).level_of(Sheet(obj.name, obj.stats), draft.rules),
        level_name=game.FORM[game.LEVEL],
        levels=game.LEVELS,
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
        obj.id, sheets.fingerprint(obj), obj.name, "\n".join(obj.descriptions), stat_boxes.write(draft, obj.stats)
    )


def blank_character(draft: Draft) -> BlankCharacter:
    return BlankCharacter(stat_boxes.write(draft, draft.campaign.new_stats), GAMES[draft.campaign.system].TAKES_AID)


def outfit(draft: Draft, obj: Object) -> Outfit:
    """For those who may edit it."""
    players.require_own(draft, obj)
    competences = obj.competences if obj.competences or GAMES[draft.campaign.system].TAKES_AID else None
    has_portrait = bool(outfits.portrait_of(draft, obj))
    return Outfit(obj.id, outfits.fingerprint(obj), obj.name, competences, obj.gear, obj.emoji, has_portrait)


def choices(draft: Draft) -> Choices:
    """What the GM can pick from: the players' objects, and then their own, newest first."""
    draft.require_gm()
    living = visible(draft, GM)
    if not living:
        raise Refusal(msg("There are no objects yet. /play makes a character or a creature."))
    ordered = [obj for obj in living if obj.controller] + [obj for obj in reversed(living) if not obj.controller]
    return [identity(draft, obj) for obj in ordered]


def burdens(draft: Draft) -> list[Burden]:
    draft.require_gm()
    return [burden for obj in visible(draft, GM) for burden in burdens_of(obj)]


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
    return Holding(obj.label, obj.points(purse), obj.last_changes.get(purse), shruggable)


def _shruggable(draft: Draft, obj: Object) -> Shruggable | None:
    if not (obj.fortune and players.has_voice(draft, obj)):
        return None
    if shrugging.fresh_hit(draft, obj):
        return Shruggable(obj.id, obj.version, None)
    place = shrugging.fresh_note(obj)
    return None if place is None else Shruggable(obj.id, obj.version, obj.damage[place].text)
