"""The controls on a question or a refusal."""

from bot.chat.controls import Control


class AnswerIt(Control, name="reply", anywhere=True):
    ticket: int  # the interaction that was asked
    place: int  # of the option


class Reopen(Control, name="reopen", anywhere=True):
    ticket: int


class Cancel(Control, name="cancel", anywhere=True):
    pass
