"""Groups, and objects that split, merge and disband: nothing is made, and nothing is lost unasked."""

import pytest

from core.basics.refusal import Refusal
from core.games.sheet import Modifier, Stat
from core.objects import damage, disbanding, groups, merging, moves, players, points, sheets, splitting
from core.objects.finding import by_name
from core.objects.reasons import Reason
from core.objects.records import Object
from tests.core.tabletop import GM, JONAS, MIRA, SeededDice, Tabletop

CURSED = Modifier(value=-1, reason="Cursed", lasting=True)


class Stage(Tabletop):
    def __getitem__(self, name):
        return self.play(GM, by_name, name)

    def do(self, account, move, name, *arguments, answers=()):
        """Each question must have an answer here, by its label. The questions are left in `questions`."""

        def answered(draft):
            labels, self.questions = list(answers), []

            def choose(question, options):
                self.questions.append(str(question))
                assert labels, f"it asked: {question}"
                return {str(label): key for key, label in options.items()}[labels.pop(0)]

            draft.choose = choose
            move(draft, by_name(draft, name), *arguments)
            assert not labels, f"it never asked for {labels}"

        self.play(account, answered)

    def dress(self, name, **fields):
        self.do(GM, lambda draft, obj: draft.put(obj.but(**fields)), name)

    def split(self, name, parts, answers=(), **shares):
        self.do(GM, splitting.split, name, self[name].version, parts, shares, answers=answers)

    def crew(self):
        self.do(MIRA, groups.join, "Ada", "Crew")
        self.do(JONAS, groups.join, "Bram", "crew")

    def members(self, name):
        return [each.name for each in self.play(GM, players.members, self[name])]

    def speakers(self, name):
        obj = self[name]
        return [account for account in (MIRA, JONAS) if self.play(account, players.has_voice, obj)]


@pytest.fixture
def top():
    return Stage(SeededDice(1), {})


def notes(obj):
    return [note.text for note in obj.damage]


def test_a_groups_members_and_its_owner_speak_for_it(top):
    top.play(MIRA, moves.create, "Ship", group=True)
    assert top.speakers("Ship") == [MIRA]
    top.do(JONAS, groups.join, "Bram", "Ship")
    assert top.speakers("Ship") == [MIRA, JONAS]
    top.do(JONAS, damage.add, "Ship", "Holed")
    top.do(JONAS, groups.leave, "Bram")
    assert top.speakers("Ship") == [MIRA]


def test_a_founder_who_leaves_still_speaks_for_the_group_but_a_member_is_asked(top):
    top.crew()
    top.do(MIRA, groups.leave, "Ada")
    assert top.speakers("Crew") == [MIRA, JONAS]
    assert top.play(GM, players.lead, top["Crew"]) == top["Bram"].controller


def test_nobody_makes_a_group_of_what_is_not_theirs_or_of_a_character_in_play(top):
    top.play(MIRA, moves.create, "Horse")
    top.dress("Horse", karma=1)
    for account, name, group in (
        (MIRA, "Ada", "Bram"),
        (MIRA, "Horse", "Ada"),
        (GM, "Horse", "Ada"),
        (MIRA, "Ada", "Horse"),
    ):
        with pytest.raises(Refusal, match=group):
            top.do(account, groups.join, name, group)
    top.dress("Horse", karma=0)
    top.do(MIRA, groups.join, "Ada", "Horse")
    assert top.members("Horse") == ["Ada"]


def test_joining_asks_about_a_near_miss_and_about_the_group_that_is_left(top):
    top.do(MIRA, groups.join, "Ada", "Ship")
    top.do(JONAS, groups.join, "Bram", "Shp", answers=["Ship"])
    top.do(MIRA, groups.join, "Ada", "Shop", answers=["Make a new group", "Change groups"])
    assert (top.members("Ship"), top.members("Shop")) == (["Bram"], ["Ada"])


def test_each_note_of_a_split_goes_where_it_was_sent(top):
    for note in ("Cut hand", "Broken rib", "Cut hand"):
        top.do(MIRA, damage.add, "Ada", note)
    top.split("Ada", "Arm\nChest", answers=["Decide one by one", "Arm", "Chest", "Nobody: drop"])
    assert [event.note for event in top.events if event.kind == "note_dropped"] == ["Cut hand"]
    assert (notes(top["Arm"]), notes(top["Chest"])) == (["Cut hand"], ["Broken rib"])


def test_a_part_with_the_old_name_goes_on_as_the_object(top):
    top.dress("Ada", karma=3)
    top.split("Ada", "ada\nShadow", karma="2,1")
    assert (top["Ada"].id, top["Ada"].alive, top["Ada"].karma, top["Shadow"].karma) == (1, True, 2, 1)
    assert top["Shadow"].last_changes["karma"].reason == Reason(cause="inherited", text="Ada")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("2, 2", "never created"),
        ("1 1 1", "more numbers"),
        ("1,000", "isn't a number"),
        ("4, -1", "isn't a number"),
        ("Arm: 1\narm: 2", "twice"),
        ("Head: 3", "Head: 3"),
        ("Arm 1\nLeg 2", "Arm: 2"),
    ],
)
def test_shares_that_are_unclear_are_refused(top, typed, reason):
    top.dress("Ada", karma=3)
    with pytest.raises(Refusal, match=reason):
        top.split("Ada", "Arm\nLeg", karma=typed)


@pytest.mark.parametrize("line", ["Left: 3", "Left (3)", "Left = 3", "Left - 3", "Left, 3 karma", "Left：３"])
def test_a_share_among_the_names_is_refused(top, line):
    top.dress("Ada", karma=4)
    with pytest.raises(Refusal, match="Left"):
        top.split("Ada", f"{line}\nRight", karma="4")
    top.split("Ada", "Left 3\nR2-3", karma="3 1")
    assert top["R2-3"].karma == 1


@pytest.mark.parametrize("parts", ["- Arm\n- Leg", "1. Arm\r\n\r\n2) Leg", "• Arm\n• Leg"])
def test_a_lists_marks_are_no_part_of_the_names(top, parts):
    top.dress("Ada", karma=3)
    top.split("Ada", parts, karma="Leg: ２\nArm: 1")
    assert (top["Arm"].karma, top["Leg"].karma) == (1, 2)


def test_every_way_to_a_new_name_asks_about_a_near_miss(top):
    def edit(name, stats, answers):
        top.do(
            MIRA, sheets.edit, "Ada", sheets.fingerprint(top["Ada"]), {"name": name, "stats": stats}, answers=answers
        )

    edit("Ada", "Agility 3\nWit 1\nWis 2", [])
    edit("Ada", "Agility 3\nAgilty 2", ["Yes, keep both"])
    edit("Ada", "Stealth 3\nStelath 2", ["Yes, keep both"])
    edit("Bramm", "", ["Yes, keep the name"])
    top.split("Bramm", "Brim\nTail", answers=["Yes, keep the name"])
    assert all("Bram " in question for question in top.questions)


def test_points_that_nobody_takes_are_asked_about_first(top):
    top.crew()
    for name in ("Ada", "Bram", "Crew"):
        top.dress(name, karma=3)
    top.do(GM, disbanding.disband, "Crew", {"karma": "bram： 2\r\n\r\nAda:0"}, answers=["Disband"])
    assert "1 karma" in top.questions[0]
    with pytest.raises(Refusal):
        top.do(GM, merging.merge, "Ada", top["Bram"], 4)
    top.do(GM, merging.merge, "Ada", top["Bram"], 1, answers=["Merge"])
    assert "2 karma" in top.questions[0]
    top.split("Bram", "Arm\nLeg", karma="0 2", answers=["Split"])
    assert "4 karma" in top.questions[0] and top["Leg"].karma == 2


def test_parts_keep_the_sheet_and_the_group(top):
    top.crew()
    sheet = {
        "descriptions": ("Tall",),
        "stats": (Stat(name="Grit", value=2),),
        "modifiers": (CURSED,),
        "barred": ("Climb",),
    }
    top.dress("Ada", **sheet)
    top.split("Ada", "Arm\nLeg")
    for part in ("Arm", "Leg"):
        assert {field: getattr(top[part], field) for field in sheet} == sheet
    assert top.members("Crew") == ["Bram", "Arm", "Leg"]


def test_a_merge_carries_what_it_can_and_names_the_rest(top):
    grit, lore = Stat(name="Grit", value=1), Stat(name="Lore", value=3)
    top.dress(
        "Ada",
        descriptions=("Tall",),
        stats=(grit.but(value=2), lore),
        modifiers=(CURSED,),
        barred=("Climb",),
        fortune=1,
    )
    top.dress("Bram", stats=(grit,))
    top.do(MIRA, damage.add, "Ada", "Scar")
    top.do(MIRA, groups.join, "Ada", "Crew")
    top.do(GM, merging.merge, "Ada", top["Bram"], answers=["Merge"])
    (asked,) = top.questions
    assert "Grit 2" in asked and "Crew" in asked and "Lore" not in asked
    bram = top["Bram"]
    assert (bram.descriptions, bram.stats, bram.modifiers, bram.barred) == (
        ("Tall",),
        (grit, lore),
        (CURSED,),
        ("Climb",),
    )
    assert (bram.fortune, notes(bram), top["Ada"].state) == (1, ["Scar"], "merged")


def test_descriptions_that_cannot_go_along_are_named_first(top):
    top.play(GM, moves.create, "Spy", "Works for the Duke", hidden=True)
    top.play(GM, moves.create, "Guild", "Owns the docks", group=True)
    top.do(GM, merging.merge, "Spy", top["Bram"], answers=["Merge"])
    assert "Duke" in top.questions[0] and not top["Bram"].descriptions
    top.do(GM, disbanding.disband, "Guild", {}, answers=["Disband"])
    assert "docks" in top.questions[0]


def test_a_split_group_makes_groups_with_its_members(top):
    top.crew()
    top.split("Crew", "Port\nStarboard", answers=["Decide one by one", "Starboard", "Port"])
    assert (top.members("Port"), top.members("Starboard")) == (["Bram"], ["Ada"])


def test_a_merged_group_brings_its_members_unless_a_character_takes_it_in(top):
    top.crew()
    top.play(GM, moves.create, "Raft")
    top.do(GM, merging.merge, "Crew", top["Raft"], answers=["Merge"])
    assert top.members("Raft") == ["Ada", "Bram"]
    top.do(GM, merging.merge, "Raft", top["Ada"], answers=["Merge"])
    assert "Bram" in top.questions[0]
    assert not any(obj.group or obj.is_group for obj in top.table.live[Object].values())


def test_a_large_crew_can_be_picked_from(top):
    for number in range(10, 37):
        top.play(GM, moves.create, f"Sailor {number}")
        top.do(GM, groups.join, f"Sailor {number}", "Crew")
    top.do(GM, damage.add, "Crew", "Scurvy")
    top.do(GM, disbanding.disband, "Crew", {}, answers=["Sailor 30 … Sailor 36", "Sailor 35"])
    assert notes(top["Sailor 35"]) == ["Scurvy"]


def test_a_form_that_is_out_of_date_reshapes_nothing(top):
    top.crew()
    crew, roster = top["Crew"], disbanding.roster([top["Ada"], top["Bram"]])
    top.do(JONAS, groups.leave, "Bram")
    with pytest.raises(Refusal, match="members"):
        top.do(GM, disbanding.disband_as_listed, "Crew", crew.version, roster, {})
    top.do(GM, points.grant, "Crew", "karma", 1)
    with pytest.raises(Refusal, match="changed"):
        top.do(GM, splitting.split, "Crew", crew.version, "Port\nStarboard", {})
