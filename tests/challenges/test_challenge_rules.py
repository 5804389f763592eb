import pytest

from core.basics.dice import ScriptedDice
from core.basics.refusal import Refusal
from core.challenges import moves
from core.challenges.events import Progress
from core.challenges.files import read
from core.challenges.moves import Details
from core.challenges.records import Challenge
from core.challenges.views import challenge_view
from core.engine.events import Event
from core.engine.upgrades import upgraded_event
from core.games.shape import Answer
from core.rolls import moves as rolls
from core.rolls.waiting import choice_of
from tests.challenges.vault import VAULT
from tests.core.tabletop import GM, JONAS, MIRA, SeededDice, Tabletop

LOCK, POWDER = 0, 1
TASK, ALARM = "Accomplish the task", "The alarm rings"


class Heist(Tabletop):
    def __init__(self, **changes):
        super().__init__(SeededDice(1), {"Locks": 0, "Blasting": 0})
        self.play(GM, moves.start, read(VAULT.encode()).but(**changes))

    @property
    def challenge(self):
        return self.records[Challenge, 1]

    @property
    def standing(self):
        return self.challenge.state, self.challenge.progress, self.challenge.trouble

    def take(self, account, approach, *faces):
        self.dice = ScriptedDice(faces)
        return self.play(account, moves.take, 1, approach)

    def buy(self, account, roll, *labels):
        choice = self.play(GM, choice_of, roll)
        keys = {str(option.label): option.key for option in (*choice.menu, *choice.buttons)}
        return self.play(account, rolls.choose, roll.id, roll.version, Answer(tuple(keys[each] for each in labels)))


def test_the_tracks_are_judged_only_when_a_rolls_points_are_spent():
    heist = Heist()
    roll = heist.buy(MIRA, heist.take(MIRA, POWDER, 7, 1, 1, 5), TASK)
    assert heist.standing == ("running", 2, 0)
    heist.buy(GM, roll, ALARM)
    assert heist.standing == ("costly", 2, 2)


def test_leaving_an_sp_unspent_does_not_dodge_the_trouble():
    heist = Heist(auto_trouble=True)
    roll = heist.buy(MIRA, heist.take(MIRA, LOCK, 7, 7, 1), TASK)
    for _ in range(27):  # more than /todo lists
        heist.take(JONAS, LOCK, 5, 5, 5)
    with pytest.raises(Refusal, match=r"Ada.*Pick the lock"):
        heist.take(MIRA, LOCK, 5, 5, 5)
    heist.buy(MIRA, roll, "Done")
    assert heist.standing == ("running", 1, 1) and heist.take(MIRA, LOCK, 5, 5, 5)


def test_one_pick_turns_six_cp_into_trouble():
    heist = Heist(limit=6)
    heist.play(GM, moves.set_approach, "Pick the lock", Details(dice=6))
    heist.buy(GM, heist.take(MIRA, LOCK, *[1] * 6), "Trouble grows", "Trouble mounts", "Trouble strikes")
    assert heist.standing == ("lost", 0, 6)


def test_the_gms_unspent_cp_hold_up_nobody_but_still_count():
    heist = Heist()
    noisy = heist.buy(MIRA, heist.take(MIRA, LOCK, 7, 1, 1), TASK)
    heist.buy(MIRA, heist.take(MIRA, LOCK, 7, 5, 5), TASK)
    assert heist.standing == ("running", 2, 0)
    with pytest.raises(Refusal):
        heist.take(JONAS, LOCK, 5, 5, 5)
    heist.buy(GM, noisy, ALARM)
    assert heist.standing == ("lost", 1, 2)


@pytest.mark.parametrize("gm_is_quick", [True, False])
def test_rolls_count_in_the_order_thrown_whoever_taps_first(gm_is_quick):
    heist = Heist()
    winning, later = heist.take(MIRA, POWDER, 7, 5, 5, 5), heist.take(JONAS, LOCK, 1, 1, 5)
    if gm_is_quick:
        heist.buy(GM, later, ALARM)
        assert heist.challenge.state == "running"
    heist.buy(MIRA, winning, TASK)
    assert heist.standing == ("won", 2, 0)


def test_ending_a_challenge_whose_goal_is_reached_is_a_win():
    heist = Heist()
    heist.buy(MIRA, heist.take(MIRA, POWDER, 7, 1, 5, 5), TASK)
    assert heist.play(GM, moves.end).state == "won"


def test_a_track_never_reads_past_its_end_and_a_bar_is_named_once():
    heist = Heist(limit=1)
    first, second = [heist.take(MIRA, LOCK, 1, 1, 1) for _ in range(2)]
    first, second = [heist.buy(GM, roll, "No second try") for roll in (first, second)]
    heist.buy(GM, second, "Trouble grows")
    assert heist.play(GM, challenge_view, heist.challenge).approaches[LOCK].barred == ("Ada",)
    heist.buy(GM, first, "Trouble grows")
    assert heist.events[1].total == 2 and heist.events[1].sentence().values["total"] == 1
    assert heist.play(GM, challenge_view, heist.challenge).trouble == (1, 1)


def test_changing_an_approach_changes_only_what_is_given():
    heist = Heist()
    before = heist.challenge.plan.approaches[LOCK]
    heist.play(GM, moves.set_approach, "pick the LOCK", Details(description="Gently.", st=8, tries=3))
    for _ in range(2):
        heist.take(MIRA, LOCK, 5, 5, 5)
    assert heist.challenge.plan.approaches[LOCK] == before.but(description="Gently.", st=8, tries=3)
    for tries, left in ((None, 1), (1, 0), (0, None)):
        changed = heist.play(GM, moves.set_approach, "Pick the lock", Details(tries=tries))
        assert changed.standing.tries_left(changed.plan, LOCK) == left


def test_a_new_approach_needs_a_skill_and_room_and_a_slip_is_asked_about():
    heist = Heist()
    with pytest.raises(Refusal, match="skill"):
        heist.play(GM, moves.set_approach, "Pray", Details())
    heist.play(GM, moves.set_approach, "Pick the lok", Details("Locks"))
    assert "Pick the lock" in heist.asked[0].options
    for number in range(7):
        heist.play(GM, moves.set_approach, f"Way {number}", Details("Locks"))
    with pytest.raises(Refusal, match="10"):
        heist.play(GM, moves.set_approach, "One more", Details("Locks"))


@pytest.mark.parametrize(("stored", "end"), [("6", 6), ("six", 2)])
def test_a_tracks_end_that_was_stored_as_text_becomes_a_number(stored, end):
    event = upgraded_event({"kind": "progress", "amount": 1, "total": 2, "other": stored}, 1)
    assert Event.of_its_kind(event) == Progress(amount=1, total=2, end=end)
