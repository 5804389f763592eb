"""The list of ways, and one way in full."""

from bot.chat.card import Block, Button, Card, Colour, Divider, Menu, Pick
from bot.chat.pages import page_of
from bot.chat.words import bold, dotted, markdown, plain, say
from bot.effects.lines import effect_entry
from bot.ways import controls
from core.basics.text import clip
from core.basics.words import Words, listed, msg, plural
from core.games.effects import price
from core.games.ways import Way
from core.ways.views import WaysView, WayView

ON_A_PAGE = 8
MOST_NAMED, LONGEST = 3, 30  # skills or effects in one line of the list
MOST_FROM_THE_LIST = 4  # of the table's effects, on one way's panel
BACK = Button(msg("Back"), controls.WaysPage())


def ways_card(view: WaysView, page: int) -> Card:
    pages = [view.ways[start : start + ON_A_PAGE] for start in range(0, len(view.ways), ON_A_PAGE)]
    blocks: list[Block] = [
        f"### {say('Ways to use a skill')}",
        f"-# {say('Players pick one as they roll TASC, or use the skill plainly.')}",
        Divider(),
        *(page_of(pages, page, 1, controls.WaysPage, _page) or [say("This table has none.")]),
    ]
    return Card([*blocks, Divider(), _gm_buttons(view)] if view.may_change else blocks, private=True)


def way_card(view: WayView) -> Card:
    way, more = view.way, len(view.named_by) - MOST_FROM_THE_LIST
    effects = [*way.effects, *view.named_by[:MOST_FROM_THE_LIST]]
    skills = listed(clip(skill, LONGEST) for skill in way.skills)
    blocks: list[Block] = [
        f"### {plain(way.name)}",
        markdown(way.shift.label) or say("It changes no terms."),
        f"-# {say('For {skills}', skills=skills) if way.skills else say('For every skill')}",
        Divider(),
        *([effect_entry(effect.but(way="")) for effect in effects] or [say("It unlocks no effects.")]),
    ]
    if more > 0:
        blocks.append(
            "-# " + markdown(plural("{count} more is in /effect list", "{count} more are in /effect list", more))
        )
    if not view.may_change:
        return Card([*blocks, [BACK]], private=True)
    if way.effects:
        picks = [Pick(each.name, each.name, price(each.cost, each.points)) for each in way.effects]
        blocks.append(Menu(msg("Remove an effect…"), controls.RemoveWayEffect(view.key), picks))
    changing = [
        Button(msg("Change"), controls.ChangeWay(view.key)),
        Button(msg("Add an effect"), controls.AddWayEffect(view.key)),
    ]
    drop = Button(msg("Drop"), controls.DropWay(view.key), colour=Colour.RED)
    return Card([*blocks, changing, [BACK, drop]], private=True)


def gone() -> Card:
    return Card([say("That way is gone, or has a new name."), [BACK]], private=True)


def _page(views: list[WayView]) -> list[Block]:
    picks = [Pick(str(view.key), view.way.name, _skills(view.way)) for view in views]
    return [*map(_entry, views), Menu(msg("Open a way…"), controls.OpenWay(), picks)]


def _entry(view: WayView) -> str:
    way = view.way
    effects = _some([str(effect.label) for effect in (*way.effects, *view.named_by)], MOST_NAMED)
    details = dotted(markdown(_skills(way)), markdown(effects))
    return f"{dotted(bold(clip(way.name, LONGEST)), markdown(way.shift.label))}\n-# {details}"


def _skills(way: Way) -> Words:
    return _some(list(way.skills), 1) if way.skills else msg("Every skill")


def _some(names: list[str], most: int) -> Words:
    shown = listed(clip(name, LONGEST) for name in names[:most])
    return msg("{names}…", names=shown) if len(names) > most else shown


def _gm_buttons(view: WaysView) -> list[Button]:
    buttons = [Button(msg("New way"), controls.NewWay(), main=True)]
    if view.has_general:
        buttons.append(Button(msg("Drop the general ways"), controls.OfferGeneralWays(False)))
    if view.has_dropped:
        buttons.append(Button(msg("Restore the general ways"), controls.OfferGeneralWays(True)))
    return buttons
