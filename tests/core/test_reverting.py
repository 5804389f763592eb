from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from core.games.sheet import Stat
from core.history.reverting import differences, reverted
from core.objects.records import Note, Object

WORDS = st.sampled_from(["Grit", "Lore", "Cut", "Scar"])
SHEETS = st.fixed_dictionaries(
    {
        "karma": st.integers(0, 2),
        "stats": st.dictionaries(WORDS, st.integers(0, 1)).map(
            lambda values: tuple(Stat(name=name, value=value) for name, value in values.items())
        ),
        "damage": st.lists(st.builds(Note, text=WORDS, fresh=st.booleans()), max_size=3).map(tuple),
    }
).map(lambda fields: Object(id=1, name="Ada", **fields))


@given(before=SHEETS, after=SHEETS)
def test_a_change_that_nothing_followed_is_taken_back_whole(before, after):
    assert not differences(reverted(after, before, differences(before, after)), before)


@settings(suppress_health_check=[HealthCheck.filter_too_much])
@given(before=SHEETS, after=SHEETS, other=SHEETS, field=st.sampled_from(["karma", "stats", "damage"]))
def test_a_later_change_to_other_parts_is_kept(before, after, other, field):
    now = after.but(**{field: getattr(other, field)})
    first, later = differences(before, after), differences(after, now)
    assume(not first & later)
    result = reverted(now, before, first)
    assert len(result.damage) == len(now.damage) - len(after.damage) + len(before.damage)
    assert {field for field, _ in differences(result, before)} == {field for field, _ in later}
    assert {field for field, _ in differences(result, now)} == {field for field, _ in first}
