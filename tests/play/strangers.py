"""Trying every command and control as someone who may not use it."""

from dataclasses import fields
from inspect import getsource

from discord import AppCommandOptionType

from bot.chat.commands import COMMANDS
from bot.chat.controls import CONTROLS
from bot.chat.routing import CLICKED
from tests.play.harness import BUTTON, MENU, parts
from tests.reference import leaves

LEAVES = [leaf for top in COMMANDS for leaf in leaves(top)]
OWN_BUSINESS = {"offers"}  # controls that change only the clicker's own preferences


def filled(game, command, text):
    """A value for each required option, and `text` for any that could name an object."""
    options = {}
    for option in command.parameters:
        if option.name in ("object", "against", "into", "group") and option.type is AppCommandOptionType.string:
            options[option.name] = text
        elif not option.required:
            continue
        elif option.choices:
            options[option.name] = option.choices[0].value
        else:
            samples = {"string": "2", "integer": 1, "user": game.jonas, "attachment": ("file.json", b"{}")}
            options[option.name] = samples[option.type.name]
    return options


async def assert_only_the_gm_may(game, group=""):
    """Every command that says it is the GM's refuses a player, and another campaign's GM."""
    for name in ("2", "Crew"):
        await game.mira("object create", name=name, group=name == "Crew")
    await game.jonas.at(game.guild.create_text_channel("other"))("campaign start", name="2")
    commands = [each for each in LEAVES if each.description.startswith("GM") and each.qualified_name.startswith(group)]
    before = await game.entries()
    for person in (game.mira, game.jonas):
        for command in commands:
            options = filled(game, command, "Crew") | ({"soak": True} if command.name == "rules" else {})
            options.pop("against", None)
            answer = await person(command.qualified_name, **options)
            assert answer.refused(), command.qualified_name
    assert commands and await game.entries() == before


async def assert_strangers_change_nothing(game, cards, forms=()):
    """With each control on these cards and any other that can be guessed, here or from another campaign."""
    stranger = game.join("Stranger")
    home = await game.gm("gbb")
    away = await stranger.at(game.guild.create_text_channel("other"))("campaign start", name="Elsewhere")
    posted = [click for card in cards for click in _clicks(card) if not click[0].startswith("0:")]
    campaign, before = int(posted[0][0].partition(":")[0]), await game.entries()
    for custom_id, *values in dict.fromkeys([*posted, *_guessed(campaign, posted)]):
        if custom_id.split(":")[1] in OWN_BUSINESS:
            continue
        await stranger.press(custom_id, home, *values)
        answer = await stranger.press(custom_id, away, *values)
        assert answer.refused() and "Ada" not in answer.text, custom_id
        assert await game.entries() == before, custom_id
    for form in forms:
        for card in (home, away):
            typed = {key: field.get("value") or "1" for key, field in form.form.items()}
            assert (await stranger.send_form(form.result.modal["custom_id"], card, typed)).refused()
    assert await game.entries() == before


def _clicks(card):
    for message in card.messages:
        yield from ((button["custom_id"],) for button in parts(message, BUTTON))
        yield from ((menu["custom_id"], menu["options"][0]["value"]) for menu in parts(message, MENU))


def _guessed(campaign, posted):
    """The registered buttons that no card showed, aimed at the first of everything."""
    names = {custom_id.split(":")[1] for custom_id, *_ in posted}
    for name, kind in CONTROLS.items():
        numbers_only = all(field.type is not str for field in fields(kind))
        is_button = kind in CLICKED and "picked" not in getsource(CLICKED[kind])
        if name not in names and is_button and numbers_only and not kind.ANYWHERE:
            yield (kind(*(1 for _ in fields(kind))).custom_id(campaign),)
