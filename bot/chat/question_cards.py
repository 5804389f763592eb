"""What the caller alone is shown when a move was not made: a question, or a refusal."""

from collections.abc import Sequence

from bot.chat.card import Attachment, Block, Button, Card, Form, Place, Reply, Tone, notice, rows_of
from bot.chat.question_controls import AnswerIt, Cancel, Reopen
from bot.chat.words import markdown, plain, say, size
from core.basics.questions import Undecided
from core.basics.words import Words, msg

LONGEST_ECHO = 3000


def question_card(asked: Undecided, ticket: int) -> Card:
    labels = enumerate(asked.options.values())
    buttons = [Button(label, AnswerIt(ticket, place), main=not place) for place, label in labels]
    buttons.append(Button(msg("Cancel"), Cancel()))
    return Card([markdown(asked.question), *rows_of(buttons)], Tone.WAITING, private=True)


def refusal_card(reason: Words, written: Sequence[str] = (), ticket: int | None = None) -> Card:
    """A form closes when it is sent. The ticket opens it again; what was typed is shown too, to outlast a restart."""
    lines = [line for value in written for line in value.splitlines() if line.strip()]
    echo: Block = "\n".join(map(plain, lines))
    if size(str(echo)) > LONGEST_ECHO:
        echo = Attachment("typed.txt", "\n".join(lines).encode(errors="replace"))
    blocks: list[Block] = [markdown(reason)]
    if lines:
        blocks += ["-# " + say("You typed:"), echo]
    if ticket:
        blocks.append([Button(msg("Fix it"), Reopen(ticket), main=True)])
    return Card(blocks, Tone.BAD, private=True)


def in_its_place(outcome: Reply, done: Words) -> Reply:
    """What was clicked is a question or a refusal, which has served. `done` stands in for an outcome that is public."""
    if isinstance(outcome, Form):
        return outcome
    cards = outcome if isinstance(outcome, list) else [outcome]
    # A public card that was only to be refreshed gets redrawn by itself.
    cards = [card.at(Place.NEW) for card in cards if not (card.shows and card.place is Place.REFRESH)]
    if cards and cards[0].private:
        return [cards[0].at(Place.REFRESH), *cards[1:]]
    return [notice(f"✓ {markdown(done)}").at(Place.REFRESH), *cards]
