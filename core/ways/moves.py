"""Adding, changing and dropping ways."""

from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.text import fold
from core.basics.words import first_few, msg
from core.engine.draft import Draft
from core.games.effects import Effect
from core.games.general_ways import GENERAL, general_ways
from core.games.ways import MOST_EFFECTS, Way
from core.ways.events import GeneralWaysSet, WayAdded, WayChanged, WayDropped
from core.ways.finding import Known, effects_naming, known_way, known_ways
from core.ways.records import HouseWay


def add(draft: Draft, way: Way) -> Known:
    """It may give terms to a way that effects have only named so far."""
    draft.require_gm()
    _require_free_name(draft, way)
    draft.tell(WayAdded(name=way.name))
    return _keep(draft, way)


def editable(draft: Draft, key: int) -> Known:
    draft.require_gm()
    return known_way(draft, key)


def change(draft: Draft, key: int, way: Way) -> Known:
    """A general way becomes one of the GM's own. Effects that name it follow a new name."""
    old = editable(draft, key)
    if not old.way.is_called(way.name):
        _require_free_name(draft, way)
        for record in effects_naming(draft, old.way):
            draft.put(record.but(effect=record.effect.but(way=way.name)))
    draft.tell(WayChanged(name=way.name))
    if old.source == "own":
        draft.put(draft.get(HouseWay, old.id).but(way=way))
        return old._replace(way=way)
    _drop_general(draft, old.way)
    return _keep(draft, way)


def add_effect(draft: Draft, key: int, effect: Effect) -> Known:
    way = editable(draft, key).way
    if len(way.effects) >= MOST_EFFECTS:
        raise Refusal(msg("A way can have {most} effects. Remove one first.", most=MOST_EFFECTS))
    if any(fold(each.name) == fold(effect.name) for each in way.effects):
        raise Refusal(msg("{way} already has an effect called {name}.", way=way.name, name=effect.name))
    return change(draft, key, way.retyped(effects=(*way.effects, effect)))


def remove_effect(draft: Draft, key: int, name: str) -> Known:
    way = editable(draft, key).way
    left = tuple(each for each in way.effects if each.name != name)
    if left == way.effects:
        raise Refusal(msg("That effect is gone already."))
    return change(draft, key, way.retyped(effects=left))


def drop(draft: Draft, key: int) -> None:
    """The effects that name it go too, or they would go on offering it."""
    known = editable(draft, key)
    if naming := effects_naming(draft, known.way):
        shown = first_few([record.effect.name for record in naming])
        draft.confirm(msg("These effects go with {way}: {effects}.", way=known.way.name, effects=shown), msg("Drop it"))
    for record in naming:
        draft.put(record.but(removed=True))
    if known.source == "own":
        draft.put(draft.get(HouseWay, known.id).but(removed=True))
    _drop_general(draft, known.way)
    draft.tell(WayDropped(name=known.way.name))


def offer_general(draft: Draft, offered: bool) -> None:
    """All of them, or none."""
    draft.require_gm()
    dropped = () if offered else tuple(GENERAL)
    if set(dropped) == set(draft.campaign.dropped_ways):
        raise Refusal(msg("The general ways are all on offer.") if offered else msg("The general ways are all gone."))
    draft.put(draft.campaign.but(dropped_ways=dropped))
    draft.tell(GeneralWaysSet(offered=offered))


def _keep(draft: Draft, way: Way) -> Known:
    if len(draft.all(HouseWay)) >= limits.WAYS:
        raise Refusal(msg("The limit is {most} ways of your own. Drop one first.", most=limits.WAYS))
    record = draft.put(HouseWay(id=draft.next_id(HouseWay), way=Way.typed(**dict(way))))
    return Known("own", record.id, way)


def _drop_general(draft: Draft, way: Way) -> None:
    """The one of that name, if there is one."""
    dropped = draft.campaign.dropped_ways
    more = [id for id, each in general_ways(draft.language).items() if way.is_called(each.name) and id not in dropped]
    if more:
        draft.put(draft.campaign.but(dropped_ways=(*dropped, *more)))


def _require_free_name(draft: Draft, way: Way) -> None:
    if any(each.source != "effects" and each.way.is_called(way.name) for each in known_ways(draft)):
        raise Refusal(
            msg("There is already a way called {name}. Change that one, or pick another name.", name=way.name)
        )
