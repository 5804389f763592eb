"""No sentence escapes the catalogues.

LANGUAGE_GAMES=30 plays more and longer games than the suite has time for.
"""

import os
from contextlib import closing

import pytest

from bot.campaign.controls import ChooseLanguage
from tests.languages.escapes import Escapes
from tests.languages.made_up import ARMENIAN, CYRILLIC
from tests.play.any_order.table import Table
from tests.play.harness import playing

GAMES = int(os.environ.get("LANGUAGE_GAMES", 3))
TURNS = 15 if GAMES == 3 else 80


class TwoLanguages(Table):
    """The GM starts the campaign in one. From then on only Jonas speaks it."""

    def __init__(self, game, file, seed):
        super().__init__(game, file, seed, [Escapes()])
        self.system = ("gbb", "tasc", "lucky7")[seed % 3]
        game.gm.speaks(CYRILLIC.code)

    async def _press(self, card):
        """Nobody changes the table's language."""
        if controls := [each for each in card.controls if each.name != ChooseLanguage.NAME]:
            await super()._press(card._replace(controls=controls))

    async def _step(self, deed, action, told, is_command=False):
        deed.person.speaks((CYRILLIC if deed.person is self.game.jonas else ARMENIAN).code)
        return await super()._step(deed, action, told, is_command)


@pytest.mark.parametrize("seed", range(GAMES))
async def test_every_card_of_a_game_is_wholly_in_its_readers_language(seed, made_up, tmp_path):
    async with playing(f"sqlite:///{tmp_path / 'game.db'}") as game:
        table = TwoLanguages(game, tmp_path / "game.db", seed)
        with closing(table.database):
            await table.set_up()
            await table.play(TURNS)
    assert all(table.tested[kind] for kind in ("forms", "private cards", "public cards"))
