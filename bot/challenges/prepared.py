"""A challenge in the GM's prep."""

from bot.challenges.showing import tracker
from bot.chat.card import Reply
from bot.chat.words import bold, dotted, markdown, plain, say
from bot.prep.kinds import Summary, play_now, summary
from core.basics.words import msg, plural
from core.challenges import checks, moves
from core.challenges.pieces import ChallengePiece
from core.engine.draft import Draft


@summary.register
def _summary(piece: ChallengePiece) -> Summary:
    tracks = say("goal {goal}, limit {limit}", goal=piece.goal, limit=piece.limit)
    count = markdown(plural("{count} approach", "{count} approaches", len(piece.approaches)))
    faults = checks.faults(piece)
    brief = dotted(count, tracks, say("unfinished") if faults else "")
    lines = [plain(piece.situation), f"-# {brief}"] if piece.situation else [f"-# {brief}"]
    lines += (dotted(bold(each.name), plain(each.skill)) for each in piece.approaches)
    return Summary("🎯", msg("Challenge"), brief, [*lines, *map(markdown, faults[:1])])


@play_now.register
def _play(piece: ChallengePiece, draft: Draft) -> Reply:
    return tracker(draft, moves.start(draft, checks.require_sound(piece.plan)).id)
