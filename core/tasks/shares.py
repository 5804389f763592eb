"""Rolling one's share of a task for several objects."""

from collections.abc import Iterator

from core.basics import limits
from core.basics.refusal import Refusal
from core.basics.words import msg
from core.engine.draft import Draft
from core.objects import players
from core.objects.records import Object
from core.rolls.records import Roll
from core.tasks import moves
from core.tasks.events import TaskSet
from core.tasks.odds import prospect
from core.tasks.records import Task
from core.tasks.waiting import Shares, siblings


def mine(draft: Draft, batch: int) -> Task:
    """The caller's share. Someone who has come to have an object and no share is dealt one now."""
    waiting = siblings(draft, batch)
    if not waiting:
        raise Refusal(msg("Nobody is left to roll that task. /history has the results."))
    return held(draft, batch) or _deal_in(draft, waiting[0])


def held(draft: Draft, batch: int) -> Task | None:
    """The first open share that is the caller's to roll."""
    for share in siblings(draft, batch):
        if not share.vacant and players.speaks_for(draft, draft.me, draft.get(Object, share.object)):
            return share
    return None


def a_players(draft: Draft, id: int) -> Task:
    """A share that the GM is to roll, or to change."""
    draft.require_gm()
    share = draft.get(Task, id)
    moves.require_open(share)
    return share


def roll_if_shown(draft: Draft, share: Task, stamps: str, boost: str | None = None) -> Roll | None:
    """None if the card didn't show its odds. That is no refusal, since a share that was just dealt must be kept."""
    return moves.roll(draft, share, boost) if prospect(draft, share).is_among(stamps) else None


def deal_newcomer(draft: Draft, obj: Object) -> None:
    """Its player joins each open task for everyone, so that its card names them and it doesn't end without them."""
    for like, hero in list(_undealt(draft, players.player_of(draft, obj))):
        if hero.id == obj.id and len(draft.all(Task)) < limits.OPEN_TASKS:
            _share(draft, like, hero)


def undealt(draft: Draft) -> Iterator[tuple[Task, Object]]:
    """Each task for everyone that the caller would be dealt into, with the object that would get the share."""
    return _undealt(draft, draft.me)


def _undealt(draft: Draft, person: int) -> Iterator[tuple[Task, Object]]:
    living = draft.all(Object)
    shares = [task for task in draft.all(Task).values() if task.batch]
    dealt = (share for share in shares if not share.vacant)
    have_one = {share.number for share in dealt if players.speaks_for(draft, person, living[share.object])}
    for batch in sorted({share.number for share in shares} - have_one):
        like = siblings(draft, batch)[0]
        try:
            yield like, _newcomer(draft, like, person)
        except Refusal:
            continue


def _deal_in(draft: Draft, like: Task) -> Task:
    hero = _newcomer(draft, like, draft.me)
    draft.tell(TaskSet.of(like), hero)
    return _share(draft, like, hero)


def _share(draft: Draft, like: Task, hero: Object) -> Task:
    return moves.file(
        draft,
        hero,
        stakes=like.stakes,
        terms=like.common_terms,
        blind=like.blind,
        against=like.against,
        batch=like.batch,
    )


def _newcomer(draft: Draft, like: Task, person: int) -> Object:
    """Their object, if it may be dealt a share like this one."""
    if person == draft.campaign.gm and all(each.controller != person for each in players.party(draft)):
        raise Refusal(msg("You have no share in this task. To roll for a player, press the card's GM button."))
    if like.chosen:
        raise Refusal(msg("No object of yours has this task to roll. /todo shows what is waiting for you."))
    dealt = [share.object for share in draft.ask(Shares(like.number)) if share.state != "closed" and not share.vacant]
    if any(obj.controller == person for obj in draft.many(Object, dealt)):
        raise Refusal(msg("You have rolled this task already. /history has the result."))
    hero = next((each for each in players.party(draft) if each.controller == person), None)
    if hero is None:
        raise Refusal(msg("You have no object yet. Get one with /play, then press Roll again."))
    if hero.id == like.against:
        raise Refusal(
            msg("{name} is the opponent in this task, and rolls when each of the others does.", name=hero.name)
        )
    moves.require_unbarred(hero, like.stakes.what)
    return hero
