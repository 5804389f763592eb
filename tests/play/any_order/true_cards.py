"""Once edits have settled, every public card equals a fresh drawing of what it shows."""

from collections import Counter
from functools import partial

from bot.chat.layout import Laid
from bot.chat.live import DRAWINGS
from bot.story.posting import TOLD
from bot.story.showing import RECAP
from tests.play.any_order.steps import Check
from tests.play.harness import BUTTON, MENU, parts

SAID = ("content", "label", "custom_id", "placeholder")
TIMELESS = {"todo", "help", "character", "audit"}  # controls that claim nothing about the table
PILING = ("roll", "news", RECAP, TOLD)  # these pile up, so all but the latest are drawn only at every few moves
LATEST, ALL_EVERY = 10, 5


class TrueCards(Check):
    def __init__(self):
        self.posted = {}  # what each message said at first

    async def after(self, step, table):
        game, rows = table.game, table.database.execute("SELECT * FROM cards").fetchall()
        messages = game.env.backend.messages[game.channel.id]
        followed = {row.message: row for row in rows}
        assert not table.database.execute("SELECT * FROM redraws").fetchall()
        twins = Counter((row.drawing, row.subject) for row in followed.values())
        assert max(twins.values(), default=1) == 1, f"Shown twice: {twins.most_common(1)}"
        for message in step.seen.messages:
            if not message.ephemeral and message.id in messages and message.id not in followed:
                controls = [each["custom_id"] for kind in (BUTTON, MENU) for each in parts(message, kind)]
                assert all(id.split(":")[1] in TIMELESS for id in controls), f"Nothing keeps {controls} true"
        if step.moved:
            latest = sorted(rows, key=lambda row: row.message)[-LATEST:]
            everything = step.after.entry.undoes or step.after.entry.number % ALL_EVERY == 0
            await self._compare(
                [row for row in rows if everything or row in latest or row.drawing not in PILING], table
            )

    async def at_the_end(self, table):
        await self._compare(table.database.execute("SELECT * FROM cards").fetchall(), table)

    async def _compare(self, rows, table):
        game, drawn = table.game, []
        await game.keeper.read(table.stored.entry.campaign, partial(draw_the_rest, rows, drawn))
        for row, card in zip(rows, drawn, strict=True):
            shown = game.env.backend.messages[game.channel.id][row.message].components[0]
            as_posted = self.posted.setdefault(row.message, said(shown))
            # News has no drawing for as long as it stands.
            true = said(Laid(card, row.campaign).container) if card.blocks else as_posted
            assert said(shown) == true, f"{row.drawing} {row.subject} is out of date"
        table.tested["live cards"] += len(rows)


def draw_the_rest(rows, drawn, draft):
    """A reading starts over at each question about the past, so what is drawn already is kept."""
    for row in rows[len(drawn) :]:
        drawn.append(DRAWINGS[row.drawing](draft, row.subject))


def said(component):
    """Without the ids and defaults that Discord adds."""
    own = [component[key] for key in SAID if key in component]
    own += [(each["label"], each["value"], each.get("description")) for each in component.get("options", ())]
    inner = [*component.get("components", ()), *([component["accessory"]] if "accessory" in component else ())]
    return own + [said(each) for each in inner]
