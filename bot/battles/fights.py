"""Fights in /prep."""

from collections.abc import Iterator

from bot.battles.controls import FightBoxes, WriteFight
from bot.battles.fight_forms import fight_form, key_of
from bot.battles.showing import tracker_after
from bot.chat.card import Reply
from bot.chat.routing import submitted
from bot.chat.words import dotted, markdown, plain, say
from bot.prep.kinds import ADDERS, Adder, Summary, editor, play_now, remarks, summary
from bot.prep.writing import piece_in, written
from core.basics import text
from core.basics.refusal import Refusal
from core.basics.words import Words, listed, msg
from core.battles import fight_text, fights
from core.battles.fights import Enemy, Fight
from core.engine.draft import Draft
from core.games import GAMES
from core.prep.records import Prep

BRIEF = 40  # characters
LONGEST_NAME = 40
MOST_NAMED = 5


@summary.register
def _summary(fight: Fight) -> Summary:
    brief = plain(text.clip(str(listed(map(_counted, fight.enemies))), BRIEF))
    game = [f"-# {markdown(GAMES[fight.game].TITLE)}"] if fight.game else []
    return Summary("⚔️", msg("Fight"), brief, [*map(_line, fight.enemies), *game])


def _counted(enemy: Enemy) -> Words:
    name = text.clip(enemy.name, LONGEST_NAME)
    return msg("{copies} × {name}", copies=enemy.count, name=name) if enemy.count > 1 else name


def _line(enemy: Enemy) -> str:
    return dotted(
        markdown(_counted(enemy)),
        say("{hp} HP", hp=enemy.hit_points) if enemy.hit_points else None,
        None if enemy.attack is None else say("attack {level}", level=enemy.attack),
        None if enemy.defence is None else say("defence {level}", level=enemy.defence),
    )


@remarks.register
def _remarks(fight: Fight, draft: Draft) -> list[str]:
    names = fights.sheetless(draft, fight)[:MOST_NAMED]
    return [say("These have no sheet, and fight as simple enemies: {names}", names=listed(names))] if names else []


@play_now.register
def _play(fight: Fight, draft: Draft) -> Reply:
    return tracker_after(draft, fights.begin(draft, fight))


@ADDERS.add
def _adders(draft: Draft) -> Iterator[Adder]:
    yield Adder("fight", msg("Fight"), msg("Enemies for a battle with the party"), _blank_form, 15)


def _blank_form(draft: Draft) -> Reply:
    return fight_form(None, fights.known_names(draft), WriteFight())


@editor.register
def _edit(fight: Fight, draft: Draft, prep: Prep) -> Reply:
    return fight_form(fight, fights.known_names(draft), WriteFight(prep.id, prep.version))


@submitted
def write(draft: Draft, control: WriteFight, form: FightBoxes) -> Reply:
    creatures = fights.known_names(draft)
    old = piece_in(draft, control.id, Fight) if control.id else None
    known = [*creatures, *(enemy.name for enemy in (old.enemies if old else ()))]
    enemies = fights.as_meant(draft, fight_text.read(form.enemies, known), known)
    typed, picked = {text.fold(enemy.name) for enemy in enemies}, form.picked.split(",")
    enemies += [Enemy(name=name) for name in creatures if key_of(name) in picked and text.fold(name) not in typed]
    if not enemies:
        raise Refusal(msg("A fight needs an enemy. Pick one of your creatures, or type a name."))
    fight = Fight.typed(name=text.name(form.name), enemies=enemies, notes=form.notes, game=old.game if old else None)
    return written(draft, control.id, control.version, fight.in_game(draft.campaign.system))
