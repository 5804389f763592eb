"""The cards that carry an export's files."""

from bot.chat.card import Attachment, Card
from bot.chat.words import markdown, say
from core.basics.words import plural


def export(files: list[Attachment], in_all: int) -> Card:
    lines = [
        f"### {say('Your campaign')}",
        say("The .md file is for reading."),
        say("The .json file is for `/campaign import`."),
        f"-# {say('Both hold secrets.')}",
    ]
    if in_all > len(files):
        parts = plural(
            "It comes as {count} file. Keep it, and attach it to import it.",
            "It comes as {count} files. Keep them all, and attach every .json part to import it.",
            in_all,
        )
        lines.append(markdown(parts))
    return Card([*lines, *files], private=True)


def further_part(file: Attachment) -> Card:
    return Card([file], private=True)
