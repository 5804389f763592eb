"""Lists of objects, and of their points and damage."""

from functools import partial

from bot.chat.card import MENU_SIZE, Block, Button, Card, Menu, Pick, Section
from bot.chat.pages import page_of, page_of_lines
from bot.chat.words import bold, dotted, markdown, plain, say
from bot.objects import controls
from core.basics.text import clip
from core.basics.words import Mention, Message, msg, plural
from core.objects.burdens import Burden
from core.objects.records import Purse, State, quantity
from core.objects.views import Holding, Holdings, Identity, ObjectList, Shruggable, Summary

OBJECTS_A_PAGE = 10
STATES: dict[State, Message] = {
    "dead": msg("dead"),
    "split": msg("split"),
    "merged": msg("merged"),
    "disbanded": msg("disbanded"),
    "dismissed": msg("out of play"),
    "undone": msg("undone"),
}


def standing(who: Identity) -> str:
    return dotted(
        markdown(who.player) if who.player else say("The GM's"),
        markdown(STATES[who.state]) if who.state in STATES else "",
        say("hidden") if who.hidden else "",
        say("group") if who.is_group else "",
    )


def played_by(player: Mention) -> str:
    return "-# " + say("Played by {player}", player=player)


def points_held(summary: Summary) -> str:
    return dotted(*(markdown(quantity(purse, amount)) for purse, amount in summary.points.items()))


def shrug_offer(shruggable: Shruggable) -> Section:
    if shruggable.note is None:
        offer = say("For a token: the last hit")
    else:
        offer = say("For a token: “{note}”", note=clip(shruggable.note, 60))
    return Section(
        f"-# {offer}", Button(msg("Shrug off"), controls.Shrug(shruggable.object, shruggable.version), main=True)
    )


def object_line(summary: Summary) -> str:
    who = summary.identity
    details = (f"-# {line}" for line in (points_held(summary), _latest(summary.damage)) if line)
    return "\n".join([dotted(bold(who.label), standing(who)), *details])


def object_list(view: ObjectList, page: int = 0) -> Card:
    if not view.objects:
        empty = (
            say("Nobody has left play.") if view.departed else say("No objects yet. Make one with `/object create`.")
        )
        return Card([empty], private=True)
    title = say("Lately out of play") if view.departed else say("Objects")

    def show(objects: list[Summary]) -> list[Block]:
        picks = [Pick(str(each.identity.id), each.identity.label) for each in objects]
        return [*map(object_line, objects), Menu(msg("Open a sheet…"), controls.PickSheet(), picks)]

    pages = [view.objects[start : start + OBJECTS_A_PAGE] for start in range(0, len(view.objects), OBJECTS_A_PAGE)]
    return Card(
        [f"### {title}", *page_of(pages, page, 1, partial(controls.ObjectsPage, view.departed), show)], private=True
    )


def points(view: Holdings, page: int = 0) -> Card:
    if not view.holdings:
        return Card([say("You have no object yet. Make one with `/object create`.")], private=True)
    title = say("Karma") if view.purse == "karma" else say("Fortune Tokens")
    listed = page_of(view.holdings, page, 8, partial(controls.PointsPage, view.purse), partial(_holding, view.purse))
    blocks = [f"### {title}", *listed]
    if view.purse == "fortune":
        label = msg("Stop offering tokens on my rolls") if view.offers_tokens else msg("Offer tokens on my rolls")
        blocks.append([Button(label, controls.OfferTokens(not view.offers_tokens))])
    return Card(blocks, private=True)


def damage_list(summary: Summary, page: int = 0) -> Card:
    who = summary.identity
    if not summary.damage:
        return Card([say("{name} has no damage.", name=who.label)], private=True)
    lines = [f"{place}\\. {plain(note)}" for place, note in enumerate(summary.damage, 1)]
    count = markdown(plural("{count} damage note", "{count} damage notes", len(lines)))
    listed = page_of_lines(lines, page, partial(controls.DamagePage, who.id))
    return Card([f"### {plain(who.label)}", f"-# {count}", *listed], private=True)


def burden_list(burdens: list[Burden], page: int = 0) -> Card:
    if not burdens:
        return Card([say("Nobody has any damage, modifiers or bars.")], private=True)

    def show(listed: list[Burden]) -> list[Block]:
        return [
            Menu(
                msg("Pick one to remove…"),
                controls.Lift(),
                [Pick(each.key, each.words, _whose(each)) for each in listed],
            )
        ]

    pages = [burdens[start : start + MENU_SIZE] for start in range(0, len(burdens), MENU_SIZE)]
    head = [f"### {say('Heal or clear')}", f"-# {say('Damage, modifiers and bars.')}"]
    return Card([*head, *page_of(pages, page, 1, controls.BurdensPage, show)], private=True)


def _whose(burden: Burden) -> Message:
    match burden.kind:
        case "damage":
            return msg("{name}'s damage", name=burden.name)
        case "modifier":
            return msg("{name}'s modifier", name=burden.name)
    return msg("{name} can't try this again", name=burden.name)


def _latest(notes: tuple[str, ...]) -> str:
    if len(notes) > 1:
        return say("damage: {note} (and {others} more)", note=clip(notes[-1], 60), others=len(notes) - 1)
    return say("damage: {note}", note=clip(notes[0], 60)) if notes else ""


def _holding(purse: Purse, holding: Holding) -> list[Block]:
    blocks: list[Block] = [say("{name} has **{points}**.", name=holding.name, points=quantity(purse, holding.amount))]
    if change := holding.last_change:
        reason = change.reason.but(text=clip(change.reason.text, 100)).words()
        blocks.append("-# " + say("Last change: {amount:+}, {reason}", amount=change.amount, reason=reason))
    if holding.shruggable:
        blocks.append(shrug_offer(holding.shruggable))
    return blocks
