"""The games. Shared code reaches them only through this registry and the shape in `shape`."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Annotated, Union

from pydantic import Field

from core.basics.words import Words, listed
from core.games.gbb import GbbResult, GbbTerms
from core.games.lucky7.result import Lucky7Result
from core.games.lucky7.rules import Lucky7Terms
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
RESULTS: dict[str, type[Result]] = {name: _SYSTEMS[terms] for name, terms in TERMS.items()}
# The systems that can settle a task, which a campaign can be played in.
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


def said(system: str, choice: str, options: Sequence[str], names: Sequence[str] = ()) -> Words:
    """What was picked, for history. `names` has each option's `typed`. A key that nobody knows is shown as it is."""
    result = RESULTS.get(system, Result)
    return listed(name or result.said(choice, key) or key for key, name in zip_longest(options, names, fillvalue=""))


def outcome_name(code: str) -> Words:
    """For a key of `Result.luck()`."""
    return next((result.OUTCOMES[code] for result in RESULTS.values() if code in result.OUTCOMES), code)
