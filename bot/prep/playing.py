"""Play now."""

from bot.chat.card import Form, Reply
from bot.prep.cards import notes_card
from bot.prep.kinds import play_now
from core.basics.refusal import Refusal
from core.basics.words import listed, msg
from core.engine.draft import Draft
from core.engine.stale import Stale
from core.prep import moves
from core.prep.records import Prep


def play(draft: Draft, prep: Prep) -> Reply:
    """The GM's notes follow in private, since they are wanted most once it is on the table."""
    draft.require_gm()
    try:
        reply = play_now(prep.piece, draft)
    except Stale:
        raise
    except Refusal as refusal:
        kept = msg("“{name}” was not played, and is still in /prep, where you can edit it.", name=prep.piece.shown_name)
        raise Refusal(listed([refusal.message, kept], " ")) from None
    if isinstance(reply, Form) or not (draft.changes or draft.events):  # it has only asked where it goes
        return reply
    moves.use_up(draft, draft.get(Prep, prep.id))
    cards = reply if isinstance(reply, list) else [reply]
    return [*cards, notes_card(prep.piece)] if prep.piece.notes else cards
