"""Who may set, roll and close a task, and on which odds."""

import pytest

from core.basics import limits
from core.basics.dice import ScriptedDice
from core.basics.refusal import Refusal
from core.campaign import moves as campaign
from core.engine.stale import Stale
from core.engine.upgrades import upgraded_event, upgraded_record
from core.engine.watching import Watched
from core.games.gbb import GbbTerms
from core.games.lucky7.rules import Lucky7Terms
from core.games.shape import Answer
from core.games.tasc.terms import TascTerms
from core.history.moves import undo
from core.objects import modifiers, points, sheets
from core.objects import moves as objects
from core.objects.records import Object
from core.rolls import moves as rolls
from core.rolls.waiting import choice_of
from core.tasks import changing, finding, moves, shares, views
from core.tasks.records import Task
from core.todo.waits import waits
from tests.core.tabletop import GM, JONAS, MIRA, SeededDice, Tabletop

KIM = 104
EVEN = GbbTerms()


class Table(Tabletop):
    def __init__(self):
        super().__init__(SeededDice(1), {}, "gbb")

    def __getitem__(self, name):
        return next(obj for obj in self.table.live[Object].values() if obj.name == name)

    def script(self, *faces):
        self.dice = Rewinding(faces)

    def rules(self, **changes):
        self.play(GM, campaign.set_rules, changes)

    def karma(self, amount):
        self.play(GM, points.grant, self["Ada"], "karma", amount)

    def set_task(self, name="Ada", terms=EVEN, what="Run", **options):
        return self.play(GM, moves.assign_to, terms, moves.stakes(what), [self[name]] if name else [], **options)[0]

    def now(self, task):
        return self.records[Task, task.id]

    def stamp(self, task):
        return self.play(MIRA, views.own_task, self.now(task)).stamp

    def roll_own(self, **terms):
        return self.play(MIRA, moves.roll_own, GbbTerms(**terms), None, self["Ada"])

    def roll_share(self, account, batch):
        return self.play(account, lambda draft: moves.roll(draft, shares.mine(draft, batch)))

    def todo(self, account):
        return self.play(account, lambda draft: [wait.record for wait in waits(draft)])


class Rewinding(ScriptedDice):
    """A move that is run again draws the same faces."""

    def __init__(self, faces):
        super().__init__(())
        self.faces = faces

    def _face(self, sides):
        return self.faces[len(self.drawn)]


@pytest.fixture
def top():
    return Table()


def test_karma_is_declared_before_and_gone_whatever_the_dice_show(top):
    top.karma(3)
    top.script(1, 2)
    roll = top.roll_own(modifier=3, karma=1)
    assert (roll.result.total, roll.result.success, roll.set_by, top["Ada"].karma) == (7, False, "player", 2)


def test_karma_cannot_be_spent_on_the_roll_that_earns_it(top):
    top.script(6, 6)
    with pytest.raises(Refusal, match="0 karma"):
        top.roll_own(karma=1)


@pytest.mark.parametrize(("answer", "success", "left"), [("spend", True, 0), ("accept", False, 2)])
def test_karma_after_the_roll_offers_exactly_what_is_needed(top, answer, success, left):
    top.rules(karma_timing="after")
    top.karma(2)
    with pytest.raises(Refusal):
        top.roll_own(karma=1)
    top.script(2, 3)
    assert top.roll_own().result.success is False
    top.script(3, 3)
    roll = top.roll_own()
    assert roll.result.offer == 2
    roll = top.play(MIRA, rolls.choose, roll.id, roll.version, Answer((answer,)))
    assert (roll.result.success, top["Ada"].karma) == (success, left)


@pytest.mark.parametrize(("criticals", "karma"), [(False, True), (True, False)])
def test_criticals_and_karma_are_separate_rules(top, criticals, karma):
    top.rules(criticals=criticals, karma=karma)
    top.script(1, 1)
    assert (top.roll_own().result.critical, top["Ada"].karma) == (criticals, int(karma))


def test_a_table_without_karma_spends_none(top):
    top.karma(1)
    top.rules(karma=False)
    with pytest.raises(Refusal):
        top.roll_own(karma=1)


def test_nothing_is_earned_past_the_limit(top):
    top.karma(limits.POINTS)
    top.script(6, 6)
    top.roll_own()
    assert top["Ada"].karma == limits.POINTS


def test_standing_modifiers_are_held_to_range_and_used_up(top):
    top.play(GM, modifiers.impose, top["Ada"], 2, "High ground")
    top.play(GM, modifiers.impose, top["Ada"], 1, "Blessed", True)
    assert [top.roll_own(modifier=2).result.bonus, top.roll_own().result.bonus] == [3, 1]


@pytest.mark.parametrize(("before", "change", "rolls"), [(3, -1, True), (1, 2, True), (1, -1, True), (0, 1, False)])
def test_karma_stops_a_plain_roll_only_if_its_card_offered_none(top, before, change, rolls):
    task = top.set_task()
    if before:
        top.karma(before)
    stamp = top.stamp(task)
    top.karma(change)
    if not rolls:
        with pytest.raises(Stale):
            top.play(MIRA, moves.roll_as_shown, task, stamp)
        stamp = top.stamp(task)
    assert top.play(MIRA, moves.roll_as_shown, task, stamp).result.karma == 0


def test_a_pick_from_an_old_menu_spends_no_more_than_is_at_hand(top):
    top.karma(3)
    task = top.set_task()
    stamp = top.stamp(task)
    top.karma(-2)
    with pytest.raises(Refusal, match="1 karma"):
        top.play(MIRA, moves.roll_as_shown, task, stamp, "2")
    assert top.play(MIRA, moves.roll_as_shown, task, stamp, "1").result.karma == 1


@pytest.mark.parametrize(
    "change",
    [
        lambda top: top.play(MIRA, sheets.set_stat, top["Ada"], "Agility", 1),
        lambda top: top.rules(lucky7_dice="quality+1"),
        lambda top: top.play(GM, modifiers.impose, top["Ada"], -1, "Mud"),
    ],
    ids=["stat", "rule", "modifier"],
)
def test_whatever_changes_the_odds_stops_the_roll_and_nothing_else_does(top, change):
    top.play(MIRA, sheets.set_stat, top["Ada"], "Agility", 3)
    task = top.set_task(terms=Lucky7Terms(difficulty=10, quality="Agility", skill="0"))
    stamp = top.stamp(task)
    change(top)
    with pytest.raises(Stale):
        top.play(MIRA, moves.roll_as_shown, task, stamp)
    stamp = top.stamp(task)
    top.play(MIRA, sheets.set_stat, top["Ada"], "Cooking", 2)
    assert top.play(MIRA, moves.roll_as_shown, task, stamp).task == task.id


@pytest.mark.parametrize(("taken", "spent"), [(0, 2), (1, 1)])
def test_karma_offered_with_a_proposal_is_spent_as_far_as_it_lasts(top, taken, spent):
    top.rules(self_rolls=False)
    top.karma(2)
    proposal = top.roll_own(karma=2)
    task = top.play(GM, changing.set_level, proposal.id, proposal.version, None)
    stamp = top.stamp(task)
    if taken:
        top.karma(-taken)
    assert (top.stamp(task) != stamp) == bool(taken)
    assert top.play(MIRA, moves.roll, task).result.karma == spent


def test_settling_spends_none_of_the_players_karma(top):
    top.rules(self_rolls=False)
    top.karma(2)
    proposal = top.roll_own(karma=2)
    task = top.play(GM, changing.set_level, proposal.id, proposal.version, 1)
    roll = top.play(GM, moves.settle, task.id, task.version)
    assert (roll.result.bonus, roll.by_gm) == (1, True)


def test_a_proposal_waits_for_the_gm_and_a_task_for_its_player(top):
    task = top.play(MIRA, moves.attempt, top["Ada"], moves.stakes("Fly"))
    for move, *arguments in [
        (moves.roll, task),
        (changing.set_level, task.id, task.version, 3),
        (changing.amend, task.id, task.version, {"modifier": "3"}),
        (moves.decline, task.id, task.version),
        (changing.amend_share, task.id, task.version, {"modifier": "3"}),
        (changing.set_stakes, task.id, task.version, moves.stakes("Soar"), False),
        (changing.refuse_aid, task.id, task.version),
        (moves.close_named, "Fly"),
        (moves.settle, task.id, task.version),
        (shares.a_players, task.id),
    ]:
        with pytest.raises(Refusal, match="GM"):
            top.play(MIRA, move, *arguments)
    assert top.todo(GM) == [task] and top.todo(MIRA) == []
    opened = top.play(GM, changing.set_level, task.id, task.version, -1)
    with pytest.raises(Stale):
        top.play(GM, moves.decline, task.id, task.version)
    with pytest.raises(Refusal):
        top.play(JONAS, moves.roll, opened)
    assert top.todo(MIRA) == [opened] and top.todo(JONAS) == []


def test_a_task_for_everyone_is_one_roll_each_and_what_is_left_closes_together(top):
    top.play(KIM, objects.create, "Cy")
    batch = top.set_task(None).number
    assert top.roll_share(MIRA, batch).name == "Ada"
    with pytest.raises(Refusal):
        top.roll_share(MIRA, batch)
    top.play(GM, moves.close_named, "run")
    assert [each.account for each in top.play(MIRA, views.shared_task, batch).closed_on] == [JONAS, KIM]
    with pytest.raises(Refusal):
        top.roll_share(JONAS, batch)
    assert top.set_task().number == batch + 1


def test_a_newcomer_is_dealt_into_a_task_for_everyone_once(top):
    batch = top.set_task(None).number
    with pytest.raises(Refusal):
        top.roll_share(KIM, batch)
    assert top.todo(KIM) == []
    top.play(KIM, objects.create, "Cy")
    assert [task.number for task in top.todo(KIM)] == [batch]
    assert top.roll_share(KIM, batch).name == "Cy"
    top.play(KIM, objects.use, top.play(KIM, objects.create, "Dov"))
    with pytest.raises(Refusal):
        top.roll_share(KIM, batch)
    assert top.todo(KIM) == []


def test_a_task_for_a_chosen_mix_deals_nobody_in_and_keeps_a_hidden_object_apart(top):
    for name in ("Spy", "Orc"):
        top.play(GM, objects.create, name, hidden=name == "Spy")
    chosen = [top[name] for name in ("Spy", "Ada", "Orc", "Ada")]
    secret, shared = top.play(GM, moves.assign_to, EVEN, moves.stakes("Run"), chosen)
    assert (secret.object, secret.batch, shared.number) == (top["Spy"].id, None, 1)
    assert [each.name for each in top.play(MIRA, views.shared_task, 1).waiting] == ["Ada", "Orc"]
    with pytest.raises(Refusal):
        top.roll_share(JONAS, 1)
    assert top.todo(JONAS) == []
    assert [top.roll_share(account, 1).name for account in (GM, MIRA)] == ["Orc", "Ada"]


@pytest.mark.parametrize(
    ("typed", "meant"), [("ada , BRAM,", ["Ada", "Bram"]), ("Ada, Queen", ["Ada, Queen"]), ("Bram", ["Bram"])]
)
def test_several_objects_are_named_with_commas(top, typed, meant):
    top.play(GM, objects.create, "Ada, Queen")
    assert [obj.name for obj in top.play(GM, finding.objects_meant, typed)] == meant


@pytest.mark.parametrize("typed", ["Ada, Nobody", ",", " "])
def test_a_list_with_an_unknown_name_or_none_is_refused(top, typed):
    with pytest.raises(Refusal):
        top.play(GM, finding.objects_meant, typed)


def test_a_share_keeps_terms_of_its_own_until_it_is_given_the_others(top):
    def change(move, modifier):
        top.play(GM, move, ada.id, top.now(ada).version, {"modifier": modifier})
        return [share.terms.modifier for share in top.table.live[Task].values()]

    ada = top.set_task(None)
    assert change(changing.amend_share, "2") == [2, 0]
    assert change(changing.amend, "-1") == [2, -1]
    assert change(changing.amend_share, "-1") == [-1, -1]
    assert change(changing.amend, "3") == [3, 3]
    top.play(GM, undo)
    assert change(changing.amend_share, "2") == [2, -1]
    top.roll_share(JONAS, ada.number)
    top.play(KIM, objects.create, "Cy")
    assert [top.roll_share(account, ada.number).result.bonus for account in (KIM, MIRA)] == [-1, 2]


def test_nobody_rolls_on_odds_that_a_shared_card_showed_for_another(top):
    top.play(GM, modifiers.impose, top["Ada"], -1, "Mud")
    batch = top.set_task(None).number
    stamps = "".join(group.stamps for group in top.play(GM, views.shared_task, batch).odds)
    top.play(GM, modifiers.impose, top["Bram"], -1, "Mud")
    for account, rolls_it in ((JONAS, False), (MIRA, True)):
        share = top.play(account, shares.mine, batch)
        assert bool(top.play(account, shares.roll_if_shown, share, stamps)) == rolls_it


def test_new_stakes_reach_every_share_and_stop_a_roll_on_the_old(top):
    first = top.set_task(None)
    stamp, wager = top.stamp(first), moves.stakes("Flee", "Safe", "Caught")
    top.play(GM, changing.set_stakes, first.id, first.version, wager, True)
    assert {(share.stakes, share.blind) for share in top.table.live[Task].values()} == {(wager, True)}
    with pytest.raises(Stale):
        top.play(MIRA, moves.roll_as_shown, top.now(first), stamp)
    top.play(GM, undo)
    assert {(share.stakes.what, share.blind) for share in top.table.live[Task].values()} == {("Run", False)}


@pytest.mark.parametrize(("refused", "bonus"), [(False, 0), (True, -1)])
def test_a_competence_adds_one_unless_the_gm_refuses_it(top, refused, bonus):
    top.play(MIRA, lambda draft: draft.put(top["Ada"].but(competences=("Climbing",))))
    for aid, system in (("Flying", "gbb"), ("Climbing", "tasc")):
        with pytest.raises(Refusal):
            top.play(MIRA, moves.attempt, top["Ada"], moves.stakes("Climb"), system, aid)
    task = top.play(MIRA, moves.attempt, top["Ada"], moves.stakes("Climb"), aid="climbing")
    if refused:
        task = top.play(GM, changing.refuse_aid, task.id, task.version)
        assert task.state == "proposed" and top.events[0].aid == "Climbing"
    task = top.play(GM, changing.set_level, task.id, task.version, -1)
    assert top.play(MIRA, moves.roll, task).result.bonus == bonus


def test_a_task_against_a_hidden_object_stays_blind(top):
    top.play(GM, objects.create, "Spy", hidden=True)
    task = top.set_task(terms=TascTerms(), against=top["Spy"], blind=True)
    with pytest.raises(Refusal, match="Spy"):
        top.play(GM, changing.set_stakes, task.id, task.version, task.stakes, False)


def test_no_second_try_closes_what_is_open_and_the_gm_can_still_set_it(top):
    terms = TascTerms(skill="0", dice="2")
    first, second = top.set_task(terms=terms), top.set_task(terms=terms)
    opposed = top.set_task("Bram", terms, against=top["Ada"])
    top.script(1, 1)
    roll = top.play(MIRA, moves.roll, first)
    [bar] = [each.key for each in top.play(GM, choice_of, roll).menu if "second try" in str(each.label)]
    top.play(GM, rolls.choose, roll.id, roll.version, Answer((bar,)))
    assert top.now(second).state == top.now(opposed).state == "closed"
    with pytest.raises(Refusal, match="barred"):
        top.play(MIRA, moves.attempt, top["Ada"], moves.stakes("run"))
    assert top.play(MIRA, moves.roll, top.set_task(terms=terms)).task


def test_a_secret_task_is_listed_only_for_those_who_know_of_it(top):
    top.play(GM, objects.create, "Spy", hidden=True)
    top.set_task("Spy", what="Sneak")
    top.set_task(None)
    assert [each.what for each in top.play(GM, views.listings)] == ["Sneak", "Run"]
    assert [(each.number, each.names) for each in top.play(MIRA, views.listings)] == [(1, ("Ada", "Bram"))]


def test_the_card_of_an_ended_task_follows_no_sheet(top):
    def read_by(draft, view, *arguments):
        view(watched := Watched(draft), *arguments)
        return watched.read

    closed = top.play(GM, moves.close, top.set_task().number)
    assert top.play(GM, read_by, views.ended_task, closed) == set()
    batch = top.set_task(None).number
    top.roll_share(MIRA, batch)
    top.play(GM, moves.close, batch)
    assert top.play(GM, read_by, views.shared_task, batch) == {("task", batch), ("task", -1), ("roll", 1)}


def test_the_limit_on_open_tasks(top, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_TASKS", 2)
    top.set_task()
    with pytest.raises(Refusal, match="2"):
        top.set_task(None)
    assert top.set_task().id == 2


@pytest.mark.parametrize(("then", "now"), [("A TASC roll", ""), ("A forward roll", "A forward roll"), ([1], [1])])
def test_the_first_forms_name_for_a_wordless_proposal_is_dropped(then, now):
    assert upgraded_record("task", {"suggested": True, "stakes": {"what": then}}, 1)["stakes"]["what"] == now
    assert upgraded_event({"kind": "proposed", "text": then}, 1)["what"] == now
