"""The games. Shared code reaches them only through this registry and the shape in `shape`."""

from typing import TYPE_CHECKING, Annotated, Union

from pydantic import Field

from core.games.gbb import GbbResult, GbbTerms
from core.games.lucky7.rules import Lucky7Result, Lucky7Terms
from core.games.plain import PlainResult, PlainTerms
from core.games.shape import Result, Terms
from core.games.tasc.result import TascResult
from core.games.tasc.terms import TascTerms

_SYSTEMS: dict[type[Terms], type[Result]] = {
    GbbTerms: GbbResult,
    Lucky7Terms: Lucky7Result,
    TascTerms: TascResult,
    PlainTerms: PlainResult,
}

TERMS: dict[str, type[Terms]] = {terms.model_fields["system"].default: terms for terms in _SYSTEMS}
# The systems that can settle a task, which a campaign or a battle can be played in.
GAMES = {name: terms for name, terms in TERMS.items() if hasattr(terms, "LEVELS")}

if TYPE_CHECKING:
    AnyTerms = Terms
    AnyResult = Result
    Game = str
else:
    from typing import Literal

    AnyTerms = Annotated[Union[*_SYSTEMS], Field(discriminator="system")]
    AnyResult = Annotated[Union[*_SYSTEMS.values()], Field(discriminator="system")]
    Game = Literal[*GAMES]


def usual_terms(game: str) -> Terms:
    return GAMES[game].typed()
