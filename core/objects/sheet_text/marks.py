"""What surrounds stats in pasted text: markdown, headings, bullets and quotes."""

import re

from core.basics import text

BULLETS = "•·・‣⁃∙◦●○■□▪▫◾◽◆◇♦❖★☆⭐✦✓✔✅☐☑🔹🔸🔷🔶⚫⚪»›→⇒➡➔➜➤➢▶►▸👉\uf0a7\uf0b7"  # the last two are Word's
HEADINGS = "stats?|skills|attributes|abilities|talents|qualities|traits|approaches|属性|技能|能力値"

EMPHASIS = re.compile(r"(?<![A-Za-z0-9])(?:(\*{1,3}|`{1,2})([^*`\s][^*`]*)\1|(_{1,3})([^_\s][^_]*)\3(?![A-Za-z0-9]))")
FENCE = re.compile(r"^```[a-z]*$|^```|```$")
RULE = re.compile(r"[-—–=_*|:{}•\s]*")  # a line across the page, or an empty one
LISTED = re.compile(rf"[-*{BULLETS}]|\d+[.)]")
LEAD_IN = re.compile(rf"^(?:{HEADINGS})\s*[:：]\s*(?=[^\d\s+−-]|[+−-]\d+ \w)", re.IGNORECASE)
QUOTED = re.compile(r'["“„«「]([^"“”«»「」]+)["”“»」]')
EMOJI_NAME = re.compile(r"(?<!\w):\w+:")


def bare(line: str) -> str:
    """Without bold, italics and code marks, which may be nested, or a heading before the first stat."""
    while (plainer := EMPHASIS.sub(r"\2\4", line)) != line:
        line = plainer
    return LEAD_IN.sub("", line.strip())


def is_heading(line: str, following: str) -> bool:
    """A colon alone makes no heading, since "Agility:" may be a stat that lacks its number.

    A # does, as in "## Level 3", unless the line ends in a colon and a number.
    """
    title = text.plain_signs(bare(line))
    if re.search(r"\d", title):
        return bool(re.match(r"#+\s", title)) and not re.search(r"[:=]\s*[-+]?\d+$", title)
    over_a_list = title.endswith(":") and LISTED.match(bare(following)) and not LISTED.match(title)
    over_a_table = "|" in following and RULE.fullmatch(following)
    known = re.fullmatch(rf"(?:{HEADINGS}) ?:?", title, re.IGNORECASE)
    return bool(title.startswith("#") or over_a_list or over_a_table or known)


def shape_of(line: str) -> str:
    """The line, character for character, with plain signs, and with letters for whatever is in quotes or an :emoji:."""
    # A true minus is never a dash, and a long dash is never a sure minus.
    shape = "".join(char if char in "−—" else text.plain_signs(char) for char in line.replace("➖", "−"))
    shape = QUOTED.sub(lambda quoted: f'"{"q" * len(quoted[1])}"', shape)
    return EMOJI_NAME.sub(lambda emoji: "e" * len(emoji[0]), shape)
