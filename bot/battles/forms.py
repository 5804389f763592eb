"""The forms that a battle's controls open."""

from functools import partial

from bot.battles.cards import names_in
from bot.battles.controls import AddEnemies, ChangeFighter, TryStunt, WriteFate
from bot.chat.card import MENU_SIZE, Field, Form, Pick
from core.basics import limits
from core.basics.words import listed, msg
from core.battles.form_views import Creature, EnemiesView, FateView, FighterFormView
from core.battles.views import BattleView

LONGEST_HP = len("99 hit points")


def enemies_form(view: EnemiesView) -> Form:
    """A form holds five boxes, so one that offers creatures has one box for both kinds of terms."""
    picks = [Pick(str(value), label) for value, label in view.terms.LEVELS.items()]
    level = partial(Field, required=False, picks=picks, note=view.terms.FORM[view.terms.LEVEL])
    count = Field("count", msg("How many"), "1", longest=2)
    hint = msg("{hp}, unless its sheet says otherwise", hp=view.hp)
    hp = Field("hp", msg("Hit points each"), hint=hint, longest=LONGEST_HP, required=False)
    if view.creatures:
        own = [_creature(each) for each in view.creatures[:MENU_SIZE]]
        fields = [
            Field("creature", msg("One of your creatures"), required=False, picks=own),
            Field("name", msg("Or a name"), hint=msg("Goblin"), longest=limits.NAME, required=False),
            count,
            hp,
            level("terms", msg("Terms to attack and defend against them")),
        ]
    else:
        fields = [
            Field("name", msg("Name"), hint=msg("Goblin"), longest=limits.NAME),
            count,
            hp,
            level("attack", msg("Terms for attacking them")),
            level("defence", msg("Terms for defending against them")),
        ]
    return Form(msg("Add enemies"), AddEnemies(view.id, view.version), fields)


def stunt_form(view: BattleView) -> Form:
    names, foes, aids = names_in(view), view.turn.targets if view.turn else (), view.turn.aids if view.turn else ()
    targets = [*(Pick(str(each.id), names[each.id]) for each in foes), Pick("nobody", msg("Nobody"))]
    fields = [
        Field("what", msg("What do you try?"), hint=msg("Swing from the chandelier")),
        Field("target", msg("Whom does it hit, if it works?"), targets[0].value, picks=targets),
    ]
    if aids:
        picks = [Pick(aid, aid) for aid in aids]
        fields.append(Field("aid", msg("A competence or gear that helps"), required=False, picks=picks))
    return Form(msg("Try something else"), TryStunt(view.id, view.version), fields)


def fighter_form(view: FighterFormView) -> Form:
    stays = [Pick("yes", msg("Yes")), Pick("no", msg("No, remove it"))]
    fields = [
        Field("hp", msg("Hit points now"), str(view.hp), longest=LONGEST_HP, required=False),
        Field("stays", msg("Does it stay in the battle?"), "yes", required=False, picks=stays),
    ]
    return Form(view.name, ChangeFighter(view.id, view.fighter, view.hp), fields)


def fate_form(view: FateView) -> Form:
    hint = msg("Knocked out cold; beaten on points; flees into the night")
    fields = [Field("fate", msg("What becomes of them?"), hint=hint)]
    if view.in_play:
        keep = [Pick("no", msg("No")), Pick("yes", msg("Yes"))]
        fields.append(Field("keep", msg("Keep it as a damage note?"), "no", required=False, picks=keep))
    return Form(msg("The fate of {name}", name=view.name), WriteFate(view.id, view.fighter, view.version), fields)


def _creature(creature: Creature) -> Pick:
    detail = msg("{hp} HP · hidden", hp=creature.hp) if creature.hidden else msg("{hp} HP", hp=creature.hp)
    return Pick(
        str(creature.id), creature.name, listed([detail, msg("from prep") if creature.prepared else None], " · ")
    )
