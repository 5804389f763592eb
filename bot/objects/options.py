"""Options that name an object."""

from typing import Annotated

from bot.chat.commands import Opt
from bot.objects.suggestions import ANY_OBJECT, OWN_OBJECT
from core.engine.draft import Draft
from core.objects import acting
from core.objects.finding import living_by_name
from core.objects.players import active
from core.objects.records import Object

AnyObject = Annotated[str, Opt("Which object", suggest=ANY_OBJECT)]
ActiveObject = Annotated[str | None, Opt("Which object; yours if left out", suggest=ANY_OBJECT)]
OwnObject = Annotated[str | None, Opt("Which object; your active one if left out", suggest=OWN_OBJECT)]


def subject(draft: Draft, name: str | None) -> Object | None:
    """Whose odds are asked for."""
    return active(draft, draft.me) if name is None else acting.roller(draft, name)


def named(draft: Draft, name: str | None) -> Object | None:
    """For an option that means no object when it is left out."""
    return None if name is None else living_by_name(draft, name)
