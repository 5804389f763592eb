import pytest

from core.basics.dice import ScriptedDice, SealedDice, Seeds, SystemDice, seal_of

SEED = bytes(range(32))


def test_sealed_dice_match_a_vector_worked_out_separately():
    assert seal_of(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    dice = SealedDice(Seeds(SEED, b""), 1324567890123456789)
    assert [dice.roll(sides) for sides in (6, 6, 10, 10, 10, 20)] == [1, 2, 8, 10, 9, 5]
    assert dice.drawn == [(6, 1), (6, 2), (10, 8), (10, 10), (10, 9), (20, 5)]


def test_sealed_dice_depend_on_the_seed_and_the_interaction():
    sources = [(SEED, 1), (SEED, 2), (SEED[::-1], 1)]
    assert len({SealedDice(Seeds(seed, b""), id).pool(20, 10) for seed, id in sources}) == 3


@pytest.mark.parametrize("dice", [SealedDice(Seeds(SEED, b""), 1), SystemDice()], ids=["sealed", "system"])
def test_every_face_comes_up_and_no_other(dice):
    assert set(dice.pool(1000, 6)) == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("script", [[], [7]])
def test_a_script_that_does_not_fit_the_roll_fails_loudly(script):
    with pytest.raises(ValueError, match="d6"):
        ScriptedDice(script).roll(6)
