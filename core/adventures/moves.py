"""Bringing an adventure to a campaign."""

from collections.abc import Sequence

from core.adventures import cast
from core.adventures.format import Adventure
from core.adventures.kinds import pinned
from core.basics.refusal import Refusal
from core.basics.words import listed, msg
from core.campaign import moves as campaigns
from core.campaign.events import RuleChanged, TemplateSet
from core.campaign.rules import SYSTEM
from core.engine.campaign import Campaign
from core.engine.draft import Draft
from core.games import GAMES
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
    draft.put(_under(draft.campaign, adventure).but(system=draft.campaign.system))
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
    _adopt_rules(draft, adventure)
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


def _under(campaign: Campaign, adventure: Adventure) -> Campaign:
    """With the adventure's game, and whatever rules and starting stats it sets."""
    rules = campaign.rules.retyped(**adventure.rules.model_dump(exclude_defaults=True))
    template = adventure.template.sheet.all_stats or campaign.template
    return campaign.but(system=adventure.game, rules=rules, template=template)


def _adopt_rules(draft: Draft, adventure: Adventure) -> None:
    old, new = draft.campaign, _under(draft.campaign, adventure)
    rules = [RuleChanged(name=rule, value=value) for rule, value in new.rules if value != getattr(old.rules, rule)]
    events = [
        *([RuleChanged(name=SYSTEM, value=new.system)] if new.system != old.system else []),
        *rules,
        *([TemplateSet()] if set(new.template or ()) != set(old.template or ()) else []),
    ]
    if not events:
        return
    question = msg(
        "“{name}” is for {game}, and its setup differs from this table's. Using it would tell everyone: {changes}",
        name=adventure.name,
        game=GAMES[adventure.game].TITLE,
        changes=listed(map(draft.told, events), " "),
    )
    if draft.choose(question, {"its": msg("Use its setup"), "mine": msg("Keep mine")}) == "its":
        draft.put(new)
        for event in events:
            draft.tell(event)


def _wants_characters(draft: Draft, characters: Sequence[Character]) -> bool:
    names = listed(each.name for each in characters)
    if cast.free(draft):
        question = msg("Offer the table {names}, in place of the ready-made characters on offer now?", names=names)
    elif players.party(draft):
        question = msg("Offer the table its ready-made characters, {names}?", names=names)
    else:
        return True
    return draft.choose(question, {"yes": msg("Offer them"), "no": msg("Leave them out")}) == "yes"
