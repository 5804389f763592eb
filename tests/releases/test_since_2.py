"""What releases have kept since 2.0.0: libraries, adventures, reminders, languages and live cards."""

import json

from bot.chat.live import DRAWINGS
from core.adventures import files as adventures
from core.library import download
from core.library.items import KeptAdventure, packed
from tests.releases.kept import each_since_2
from tests.releases.replay import upgraded

pytestmark = each_since_2


def test_its_adventure_file_reads_as_it_did_when_it_went_into_the_library(release):
    adventure = adventures.read((release / "adventure.toml").read_bytes())
    assert packed(KeptAdventure(adventure=adventure)) in download.read((release / "library.json").read_bytes())


async def test_its_library_reminders_language_and_live_cards_go_on(release, tmp_path):
    async with upgraded(release, json.loads((release / "controls.json").read_bytes()), tmp_path) as server:
        game, gm = server.game, server.person("gm", "deutsch")
        [data] = (await (await gm.click(await gm("library"), "Download")).files()).values()
        assert sorted(download.read(data)) == sorted(download.read((release / "library.json").read_bytes()))

        stored = await game.stored()
        assert {row.drawing for row in stored["cards"]} <= set(DRAWINGS)
        await game.bot.reminders.send_due(max(row.due for row in stored["reminders"]))
        [reminder] = pings_in(game, gm.channel)
        assert list(reminder.ping_user_ids) == [game.jonas.id], "Mira has had hers"

        game.dice(5, 4)
        assert "Erfolg" in (await server.person("mira", "deutsch")("gbb", what="Klettern")).text


def pings_in(game, channel):
    return [message for message in game.env.backend.messages[channel.id].values() if message.ping_user_ids]
