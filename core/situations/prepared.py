"""Situations on a task that is still in prep."""

from collections.abc import Iterator
from functools import partial

from core.basics.secrecy import GM
from core.engine.draft import Draft
from core.games.situations import Situation, stacked
from core.games.tasc.terms import TascTerms
from core.prep.finding import of_kind
from core.prep.records import Prep
from core.prep.tasks import TaskPiece
from core.situations.book import kept_as
from core.situations.events import Where
from core.situations.places import Place, holding


def prepared_tasks(draft: Draft) -> Iterator[Place]:
    for prep, piece in of_kind(draft, TaskPiece) if draft.is_gm else ():
        if isinstance(terms := piece.terms_in(draft.campaign.system), TascTerms):
            named = kept_as(draft, terms.situation)
            terms = terms.but(situations=stacked(terms.situations, named))
            hold = partial(_hold, draft, prep, piece, terms, named)
            yield Place(f"prep{prep.id}", Where(on="prep", what=piece.name), terms.situations, hold, GM)


def _hold(
    draft: Draft,
    prep: Prep,
    piece: TaskPiece,
    terms: TascTerms,
    named: tuple[Situation, ...],
    situations: tuple[Situation, ...],
) -> None:
    """The one that its tag names is not copied in, so that it is played as it reads on the day."""
    terms = holding(terms, situations).but(situations=tuple(each for each in situations if each not in named))
    draft.put(prep.but(piece=piece.with_terms(terms)))
