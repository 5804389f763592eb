"""What an undo took back."""

from bot.chat.card import Button, Card, Section, notice
from bot.chat.showing import at_most
from bot.chat.words import markdown, say
from bot.history.controls import Undo
from core.basics.words import Message, listed, msg
from core.history.views import LastMove, UndoView


def undone(view: UndoView) -> list[Card]:
    """The table learns only what it saw of the move, and the GM is told the rest in private."""
    if not view.public:
        return [notice(*_headed(view.secret)), *_call(view)]
    public, secret = _headed(view.public), _headed(view.secret) if view.secret else []
    if view.openly:
        public.append("-# " + say("This affects {players}", players=listed(view.openly)))
    if view.secretly:  # beside the public part, a ping would say whose the secret part was
        players = listed(view.secretly)
        secret.append("-# " + say("Not pinged, to keep the secret: {players}. Tell them yourself.", players=players))
    card = Card(public, ping=view.openly)
    return [card, notice(*secret)] if secret else [card]


def void_news(sentences: list[Message]) -> Card:
    """In place of the card that told of the move."""
    return Card([*_struck(sentences), f"-# {say('Undone by the GM')}"])


def undo_line(move: LastMove) -> Section:
    return Section(f"-# {say('Last move')}\n{markdown(move.began_with)}", Button(msg("Undo"), Undo(move.entry)))


def _call(view: UndoView) -> list[Card]:
    """For a move that was wholly secret."""
    players = [*view.openly, *view.secretly]
    line = say("{players}: the GM undid a move. `/history` shows whatever you may know of it.", players=listed(players))
    return [Card([line], ping=players)] if players else []


def _headed(sentences: list[Message]) -> list[str]:
    return [f"### {say('Undone by the GM')}", *_struck(sentences)]


def _struck(sentences: list[Message]) -> list[str]:
    return at_most([f"~~{markdown(each)}~~" for each in sentences])
