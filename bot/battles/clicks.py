"""Controls on the battle tracker."""

from dataclasses import replace

from bot.battles.cards import enemies_form, fate_form
from bot.battles.showing import battle_news
from bot.chat import showing as news
from bot.chat.card import Place, Reply, notice
from bot.chat.routing import Click, control
from bot.tasks.showing import played
from core.basics import text
from core.basics.refusal import Refusal
from core.battles import moves as battles
from core.battles import turns as fighting
from core.battles.records import Battle
from core.battles.standing import has_enemies
from core.engine.draft import Draft
from core.engine.stale import Stale
from core.objects import finding as objects


@control()
def attack(draft: Draft, click: Click, id: int, version: int, planned: int) -> Reply:
    """The tracker turns into the roll, and a fresh one follows it, so it is always the last thing in the channel."""
    return played(draft, fighting.attack(draft, id, version, int(click.picked[0]), bool(planned)), Place.HERE)


@control("pass")
def pass_turn(draft: Draft, click: Click, id: int, version: int) -> Reply:
    return battle_news(draft, fighting.pass_turn(draft, id, version)).at(Place.HERE)


@control()
def party(draft: Draft, click: Click, id: int) -> Reply:
    _require_running(draft, id)
    battle = battles.add_party(draft)
    card = battle_news(draft, battle).at(Place.HERE)
    return card if has_enemies(draft, battle) else replace(card, ping=())  # the next move is still the GM's


@control()
def enemies(draft: Draft, click: Click, id: int, opened_at: int = 0) -> Reply:
    draft.require_gm()
    _require_running(draft, id)
    if click.fields is None:
        return enemies_form(draft, battles.running(draft))
    count, hp, attack, defence = (_whole(click.fields.get(key, "")) for key in ("count", "hp", "attack", "defence"))
    place = _place_after_form(draft, id, opened_at)
    battle = battles.add(draft, click.fields["name"], hp, 1 if count is None else count, attack, defence)
    return battle_news(draft, battle).at(place)


@control()
def peace(draft: Draft, click: Click, id: int) -> Reply:
    _require_running(draft, id)
    return battle_news(draft, battles.end(draft)).at(Place.HERE)


@control()
def fate(draft: Draft, click: Click, id: int, object_id: int, opened_at: int = 0) -> Reply:
    if click.fields is None:
        return fate_form(draft, *fighting.fallen(draft, id, object_id))
    place = _place_after_form(draft, id, opened_at)
    battle = fighting.write_fate(draft, id, object_id, click.fields["fate"], click.fields.get("keep") == "yes")
    return battle_news(draft, battle).at(place)


@control()
def fates(draft: Draft, click: Click, id: int) -> Reply:
    return fate_form(draft, *fighting.fallen(draft, id, int(click.picked[0])))


@control()
def untold(draft: Draft, click: Click, id: int, object_id: int) -> Reply:
    fighting.skip_fate(draft, id, object_id)
    return notice("That fate is left untold.")


@control()
def shrugs(draft: Draft, click: Click) -> Reply:
    id, version = map(int, click.picked[0].split(":"))
    return shrug(draft, click, id, version)


@control()
def shrug(draft: Draft, click: Click, id: int, version: int) -> Reply:
    battle = fighting.shrug_off(draft, objects.living(draft, id), version)
    return battle_news(draft, battle) if battle else news.news(draft)


def _place_after_form(draft: Draft, id: int, opened_at: int) -> Place:
    """If the battle has moved on, the tracker that opened the form may be a roll's card by now."""
    return Place.HERE if draft.get(Battle, id).version == opened_at else Place.NEW


def _whole(typed: str) -> int | None:
    number = text.number(typed)
    if number is None and text.tidy(typed):
        raise Refusal(f"“{text.tidy(typed)}” isn't a whole number. Type one, or leave the box empty.")
    return number


def _require_running(draft: Draft, id: int) -> None:
    if (battle := draft.get(Battle, id)).over:
        raise Stale(battle, "That battle is over.")
