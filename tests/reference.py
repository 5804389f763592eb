"""Writes docs/commands.md from the real commands: python -m tests.reference"""

from pathlib import Path

from discord import AppCommandOptionType, app_commands

import bot.features  # noqa: F401
from bot.chat.commands import COMMANDS

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
KINDS = {"boolean": "True or False", "user": "a person", "attachment": "a file", "string": "text"}
INTRO = """\
# Commands

Options in [brackets] can be left out. "GM" marks what only the campaign's GM can do.
This page is written from the bot's own commands by `python -m tests.reference`.
"""


def leaves(top):
    return list(top.walk_commands()) if isinstance(top, app_commands.Group) else [top]


def takes(option):
    if option.choices:
        return ", ".join(f"`{choice.name}`" for choice in option.choices)
    if option.type is AppCommandOptionType.integer:
        return f"{option.min_value:,} to {option.max_value:,}"
    return KINDS[option.type.name]


def section(command, anywhere):
    usage = " ".join(each.name if each.required else f"[{each.name}]" for each in command.parameters)
    lines = [f"### /{command.qualified_name} {usage}".strip(), ""]
    lines.append(f"{command.description}." + (" Works with no campaign, and in DMs." if anywhere else ""))
    if command.parameters:
        lines += ["", "| Option | Takes | Meaning |", "|---|---|---|"]
        lines += [f"| `{each.name}` | {takes(each)} | {each.description} |" for each in command.parameters]
    return "\n".join(lines) + "\n"


def reference():
    tops = sorted(COMMANDS, key=lambda top: top.name)
    return "\n".join([INTRO, *(section(leaf, top.allowed_installs.user) for top in tops for leaf in leaves(top))])


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
