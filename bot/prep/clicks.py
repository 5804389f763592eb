"""What the controls of /prep do, whatever the kind of piece."""

from bot.chat.card import Place, Reply
from bot.chat.routing import Click, clicked, submitted
from bot.prep import cards, controls, forms
from bot.prep.kinds import ADDERS, editor
from bot.prep.playing import play
from bot.prep.showing import item_card, prep_card
from core.basics import limits
from core.basics.text import passage
from core.engine.draft import Draft
from core.prep import moves, views


@clicked
def open_list(draft: Draft, control: controls.OpenPrep, click: Click) -> Reply:
    return prep_card(draft, control.page).at(Place.REFRESH)


@clicked
def played_notes(draft: Draft, control: controls.PlayedNotes, click: Click) -> Reply:
    return cards.played_notes_card(views.played_with_notes(draft), control.page).at(Place.REFRESH)


@clicked
def open_item(draft: Draft, control: controls.OpenItem, click: Click) -> Reply:
    return item_card(draft, moves.held(draft, control.id).id).at(Place.REFRESH)


@clicked
def pick_item(draft: Draft, control: controls.PickItem, click: Click) -> Reply:
    return item_card(draft, moves.held(draft, int(click.picked[0])).id).at(Place.REFRESH)


@clicked
def add(draft: Draft, control: controls.AddToPrep, click: Click) -> Reply:
    draft.require_gm()
    adder = next((each for each in ADDERS(draft) if each.key == click.picked[0]), None)
    return adder.open(draft) if adder else prep_card(draft, 0).at(Place.REFRESH)  # the campaign's game has changed


@clicked
def play_item(draft: Draft, control: controls.PlayPrep, click: Click) -> Reply:
    return play(draft, moves.held(draft, control.id, control.version))


@clicked
def edit(draft: Draft, control: controls.EditPrep, click: Click) -> Reply:
    prep = moves.held(draft, control.id)
    return editor(prep.piece, draft, prep)


@clicked
def open_notes(draft: Draft, control: controls.EditNotes, click: Click) -> Reply:
    return forms.notes_form(moves.held(draft, control.id))


@submitted
def set_notes(draft: Draft, control: controls.EditNotes, form: controls.Noted) -> Reply:
    prep = moves.being_edited(draft, control.id, control.version)
    moves.change(draft, prep, prep.piece.but(notes=passage(form.notes, limits.PREP_NOTES)))
    return item_card(draft, prep.id).at(Place.REFRESH)


@clicked
def move(draft: Draft, control: controls.MovePrep, click: Click) -> Reply:
    prep, [picked] = moves.held(draft, control.id), click.picked
    moves.move(draft, prep, None if picked == cards.TOP else moves.held(draft, int(picked)))
    return item_card(draft, prep.id).at(Place.REFRESH)


@clicked
def remove(draft: Draft, control: controls.RemovePrep, click: Click) -> Reply:
    prep = moves.held(draft, control.id, control.version)
    moves.remove(draft, prep)
    return cards.removed_card(prep.piece, draft.entry)
