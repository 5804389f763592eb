from random import Random

from tests.play.suggesting import awkward_campaign, labels_read_as_values


async def test_labels_are_read_as_their_values_during_a_challenge(game):
    await awkward_campaign(game, Random(3))
    await game.gm("challenge start", challenge="The Dark Lighthouse")
    assert await labels_read_as_values(game) > 150
