"""What an undo took back."""

from bot.chat.card import Button, Card, Section, notice
from bot.chat.words import markdown, say
from bot.history.controls import Undo
from core.basics.words import Message, listed, msg
from core.history.views import LastMove, UndoView

MOST_LINES = 40


def undone(view: UndoView) -> list[Card]:
    """The table learns only what it saw of the move, and the GM is told the rest in private."""
    if not view.public:
        return [notice(*_struck(view.secret)), *_call(view)]
    public, secret = _struck(view.public), _struck(view.secret) if view.secret else []
    if view.openly:
        public.append("-# " + say("This affects {players}", players=listed(view.openly)))
    if view.secretly:  # beside the public part, a ping would say whose the secret part was
        players = listed(view.secretly)
        secret.append("-# " + say("Not pinged, to keep the secret: {players}. Tell them yourself.", players=players))
    card = Card(public, ping=view.openly)
    return [card, notice(*secret)] if secret else [card]


def void_news(sentences: list[Message]) -> Card:
    """In place of the card that told of the move."""
    return Card([*(f"~~{markdown(each)}~~" for each in sentences[:MOST_LINES]), f"-# {say('Undone by the GM')}"])


def undo_line(move: LastMove) -> Section:
    return Section(f"-# {say('Last move')}\n{markdown(move.began_with)}", Button(msg("Undo"), Undo(move.entry)))


def _call(view: UndoView) -> list[Card]:
    """For a move that was wholly secret."""
    players = [*view.openly, *view.secretly]
    line = say("{players}: the GM undid a move. `/history` shows whatever you may know of it.", players=listed(players))
    return [Card([line], ping=players)] if players else []


def _struck(sentences: list[Message]) -> list[str]:
    lines = [f"### {say('Undone by the GM')}", *(f"~~{markdown(each)}~~" for each in sentences[:MOST_LINES])]
    return [*lines, say("There is more in `/history`.")] if len(sentences) > MOST_LINES else lines
