"""Autocomplete for the terms that a sheet can give."""

from bot.chat.commands import Suggestions
from bot.chat.suggestions import Among, as_they_are
from bot.objects.suggestions import of_object
from core.games.rating import Rating
from core.games.sheet import Sheet, describe
from core.objects.records import Object

AID = of_object(lambda obj: as_they_are(list(obj.aids)))


def stats_for(rating: Rating, option: str = "object") -> Among:
    """Those of the right kind, on the sheet that `option` names."""

    def stats(obj: Object) -> Suggestions:
        return [(describe(stat), stat.name) for stat in rating.stats(Sheet(obj.name, obj.stats))]

    return of_object(stats, option, or_number=True)
