"""The form of one effect, for whatever holds it."""

from collections.abc import Mapping, Sequence
from typing import get_args

from bot.chat.card import Field, Form, Pick
from bot.chat.controls import Control
from core.basics import limits
from core.basics.words import Words, msg
from core.effects import typed
from core.games.effects import AnyDoes, Does, Effect


def effect_form(
    title: Words,
    action: Control,
    effect: Effect | None = None,
    does: Sequence[AnyDoes] = get_args(Does),
    approaches: Sequence[str] = (),
) -> Form:
    """Its control has `form=EffectBoxes`. A form holds five boxes, so `approaches` take the place of the skill."""
    now = typed.picked(effect) if effect else typed.Picked()
    kinds = dict.fromkeys([*does, *([effect.does] if effect else [])])
    name = effect.name if effect else ""
    return Form(
        title,
        action,
        [
            Field("name", msg("What happens"), name, msg("Slip away unseen"), limits.NAME),
            Field(
                "price",
                msg("Its cost"),
                now.price,
                picks=_picks(typed.prices(effect)),
                note=msg("The player spends SP, and the GM spends CP."),
            ),
            Field("does", msg("What the bot carries out"), now.does, picks=_picks(typed.deeds(kinds))),
            Field(
                "use",
                msg("How it can be bought"),
                now.use,
                picks=_picks(typed.USES),
                note=msg("Dice and damage go to the roller. With “on anyone”, the spender picks who gets them."),
            ),
            _approach(effect, approaches) if approaches else _skill(effect),
        ],
    )


def _skill(effect: Effect | None) -> Field:
    label, hint = msg("Only with this skill"), msg("Any skill")
    return Field("skill", label, effect.skill if effect else "", hint, limits.NAME, required=False)


def _approach(effect: Effect | None, approaches: Sequence[str]) -> Field:
    return Field(
        "approach",
        msg("The approach to unlock, close or ease"),
        effect.approach if effect else "",
        required=False,
        picks=[Pick(name, name) for name in approaches],
        note=msg("Leave it empty to close or ease the one that was rolled."),
    )


def _picks(labels: Mapping[str, Words]) -> list[Pick]:
    return [Pick(value, label) for value, label in labels.items()]
