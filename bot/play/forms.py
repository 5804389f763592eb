"""Starting a campaign, and its template of stats."""

from collections.abc import Mapping

from bot.chat.card import Field, Form, Pick
from bot.play.controls import EditTemplate, StartCampaign
from core.basics import limits
from core.basics.words import msg
from core.games import GAMES
from core.games.sheet import KINDS, Kind

LONGEST_BOX = 4000


def new_campaign() -> Form:
    games = [Pick(name, terms.TITLE) for name, terms in GAMES.items()]
    fields = [
        Field("name", msg("Name"), longest=limits.NAME),
        Field(
            "system", msg("Its usual game"), games[0].value, picks=games, note=msg("All three can always be rolled.")
        ),
    ]
    return Form(msg("Start a campaign"), StartCampaign(), fields)


def template(boxes: Mapping[Kind, str]) -> Form:
    note = msg("One on each line, with the value that it starts at.")
    labels = {kind: KINDS[kind].heading if len(boxes) > 1 else msg("Stats") for kind in boxes}
    fields = [
        Field(kind, labels[kind], text, msg("Name: 2"), LONGEST_BOX, required=False, lines=True, note=note)
        for kind, text in boxes.items()
    ]
    return Form(msg("Stats for new characters"), EditTemplate(), fields)
