"""Autocomplete for a skill, or for several with commas between."""

from bot.chat.commands import Filled, Suggestions
from bot.chat.suggestions import Among, as_they_are
from bot.games.suggestions import stats_for
from core.basics import limits
from core.basics.text import fold
from core.effects.finding import party_skills
from core.engine.draft import Draft
from core.games.tasc.hand import SKILL
from core.games.ways import several


class Skills(Among):
    def offer(self, draft: Draft, filled: Filled, typed: str) -> Suggestions:
        """After a comma, it completes the last name and keeps the others."""
        before, _, last = typed.rpartition(",")
        chosen = several(before)
        if not chosen or any(fold(typed) in fold(name) for _, name in self.options(draft, filled)):
            return super().offer(draft, filled, typed)
        names = [name for _, name in super().offer(draft, filled, last)] or several(last)
        lists = [", ".join([*chosen, name]) for name in names if fold(name) not in map(fold, chosen)]
        return as_they_are([each for each in lists if len(each) <= limits.NAME])


def _skills(draft: Draft, filled: Filled) -> Suggestions:
    """A task with no object is for the whole party."""
    if draft.is_gm and not filled.get("object") and (skills := party_skills(draft)):
        return as_they_are(skills)
    return stats_for(SKILL).options(draft, filled)


SKILLS = Skills(_skills, or_number=True)
