"""Bringing an adventure to a campaign."""

from collections.abc import Sequence

from core.adventures import cast, setup
from core.adventures.format import Adventure
from core.adventures.kinds import pinned
from core.basics.refusal import Refusal
from core.basics.words import listed, msg
from core.campaign import moves as campaigns
from core.engine.draft import Draft
from core.objects import players
from core.prep import moves as prep
from core.prep.pieces import Piece
from core.prep.records import Prep
from core.prep.sheets import Character
from core.prep.texts import ChapterPiece
from core.story.moves import begin_chapter


def start(draft: Draft, adventure: Adventure, channel: int, name: str | None, system: str | None) -> list[Prep]:
    """A new campaign. An opening chapter begins at once, unless it has notes to be read first."""
    campaigns.start(draft, name or adventure.name, system or adventure.game, channel)
    setup.adopt(draft, adventure.but(game=draft.campaign.system))
    pieces = adventure.pieces
    if pieces and isinstance(pieces[0], ChapterPiece) and not pieces[0].notes:
        begin_chapter(draft, pieces[0].name)
        pieces = pieces[1:]
    if adventure.characters:
        cast.offer(draft, _characters(draft, adventure))
    return _prepare(draft, adventure, pieces)


def add(draft: Draft, adventure: Adventure) -> list[Prep]:
    """To a running campaign, after what is prepared already. The GM is asked before the table notices anything."""
    draft.require_gm()
    if _wants_setup(draft, adventure):
        setup.adopt(draft, adventure)
    characters = [each for each in _characters(draft, adventure) if not cast.in_play(draft, each.name)]
    if characters and _wants_characters(draft, characters):
        cast.offer(draft, characters)
    kept = _prepare(draft, adventure, adventure.pieces)
    if not draft.changes:
        raise Refusal(msg("Nothing was changed."))
    return kept


def _prepare(draft: Draft, adventure: Adventure, pieces: Sequence[Piece]) -> list[Prep]:
    if adventure.game != draft.campaign.system:
        pieces = [pinned(piece, adventure.game) for piece in pieces]
    return prep.add_all(draft, pieces)


def _characters(draft: Draft, adventure: Adventure) -> list[Character]:
    usual = adventure.game == draft.campaign.system
    return [each if usual else each.in_game(adventure.game) for each in adventure.characters]


def _wants_setup(draft: Draft, adventure: Adventure) -> bool:
    changes = setup.differences(draft, adventure)
    if not changes:
        return False
    question = msg(
        "“{name}” is set up differently from this table. Its setup would bring these changes: {changes}",
        name=adventure.name,
        changes=listed(changes, " "),
    )
    return draft.choose(question, {"its": msg("Use its setup"), "mine": msg("Keep mine")}) == "its"


def _wants_characters(draft: Draft, characters: Sequence[Character]) -> bool:
    names = listed(each.name for each in characters)
    if cast.free(draft):
        question = msg("Offer the table {names}, in place of the ready-made characters on offer now?", names=names)
    elif players.party(draft):
        question = msg("Offer the table its ready-made characters, {names}?", names=names)
    else:
        return True
    return draft.choose(question, {"yes": msg("Offer them"), "no": msg("Leave them out")}) == "yes"
