"""Controls on the battle tracker."""

from bot.cards import news
from bot.cards.battles import fate_form
from bot.cards.card import Place, Reply
from bot.controls.routing import Click, control
from core.draft import Draft
from core.moves import battles, fighting
from core.moves.stale import Stale
from core.records import Battle
from core.views import objects


@control()
def attack(draft: Draft, click: Click, id: int, version: int, planned: int) -> Reply:
    """The tracker turns into the roll, and a fresh one follows it, so it is always the last thing in the channel."""
    return news.played(draft, fighting.attack(draft, id, version, int(click.picked[0]), bool(planned)), Place.HERE)


@control("pass")
def pass_turn(draft: Draft, click: Click, id: int, version: int) -> Reply:
    return news.battle_news(draft, fighting.pass_turn(draft, id, version)).at(Place.HERE)


@control()
def party(draft: Draft, click: Click, id: int) -> Reply:
    _require_running(draft, id)
    return news.battle_news(draft, battles.add_party(draft)).at(Place.HERE)


@control()
def peace(draft: Draft, click: Click, id: int) -> Reply:
    _require_running(draft, id)
    return news.battle_news(draft, battles.end(draft)).at(Place.HERE)


@control()
def fate(draft: Draft, click: Click, id: int, object_id: int) -> Reply:
    if click.fields is None:
        return fate_form(draft, *fighting.fallen(draft, id, object_id))
    battle = fighting.write_fate(draft, id, object_id, click.fields["fate"], click.fields.get("keep") == "yes")
    # The tracker that opened the form may have become a roll's card since, so this must not replace it.
    return news.battle_news(draft, battle)


@control()
def shrug(draft: Draft, click: Click, id: int, version: int) -> Reply:
    battle = fighting.shrug_off(draft, objects.living(draft, id), version)
    return news.battle_news(draft, battle) if battle else news.news(draft)


def _require_running(draft: Draft, id: int) -> None:
    if (battle := draft.get(Battle, id)).over:
        raise Stale(battle, "That battle is over.")
