"""What the caller alone is shown when a move was not made: a question, or a refusal."""

from collections.abc import Mapping

from bot.chat.card import Attachment, Block, Button, Card, Tone, anywhere, rows_of
from bot.chat.words import markdown, plain, size
from core.basics.questions import Undecided
from core.basics.words import Words

LONGEST_ECHO = 3000


def question_card(asked: Undecided, ticket: int) -> Card:
    labels = enumerate(asked.options.values())
    buttons = [Button(label, anywhere("reply", ticket, place), main=not place) for place, label in labels]
    buttons.append(Button("Cancel", anywhere("cancel")))
    return Card([*map(plain, str(asked.question).splitlines()), *rows_of(buttons)], Tone.WAITING, private=True)


def refusal_card(reason: Words, typed: Mapping[str, str] | None = None, ticket: int | None = None) -> Card:
    """A form closes when it is sent. The ticket opens it again; what was typed is shown too, to outlast a restart."""
    lines = [line for value in (typed or {}).values() for line in value.splitlines() if line.strip()]
    echo: Block = "\n".join(map(plain, lines))
    if size(str(echo)) > LONGEST_ECHO:
        echo = Attachment("typed.txt", "\n".join(lines).encode(errors="replace"))
    blocks: list[Block] = [markdown(reason)]
    if lines:
        blocks += ["-# You typed:", echo]
    if ticket:
        blocks.append([Button("Fix it", anywhere("reopen", ticket), main=True)])
    return Card(blocks, Tone.BAD, private=True)
