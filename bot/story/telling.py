"""A passage in words, for a recap and for the story's file."""

from bot.chat.words import bold, dotted, markdown, quoted_lines, say
from bot.rolls.cards import aftermath, worded
from bot.rolls.wording import worded_verdict
from core.basics.words import listed, msg
from core.rolls.views import Outcome
from core.story.passages import Deed, Passage, Reading, Roster, Speech

MARKS = {True: "✅", False: "❌", None: "🎲"}


def lines_of(passage: Passage) -> list[str]:
    match passage:
        case Deed(mark, words):
            return [f"{mark} {markdown(words)}"]
        case Roster(mark, says, names):
            return [f"{mark} {markdown(says(listed(names)))}"]
        case Speech(speaker, line):
            return ["💬 " + say("{speaker}: “{line}”", speaker=bold(speaker), line=line)]
        case Reading(title, text):
            quoted = quoted_lines(text)
            return [f"📜 {bold(title)}", *quoted] if title else quoted
    return _roll(passage)


def _roll(outcome: Outcome) -> list[str]:
    name, rival = outcome.names
    who = bold(name or msg("Someone"))
    if rival:
        who = say("{name} against {rival}", name=who, rival=bold(rival))
    mark = MARKS[outcome.verdict.success if outcome.verdict else None]
    went = worded_verdict(outcome.verdict)[0] if outcome.verdict else worded(outcome).verdict
    head, verdict = f"{mark} {dotted(who, markdown(outcome.title.what))}", f"*{went}*"
    story = aftermath(outcome)
    if outcome.stake:
        return [head, dotted(verdict, story[0]), *story[1:]]
    return [dotted(head, verdict), *story]
