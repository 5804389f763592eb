"""However a draft challenge is edited, its links stay right and its file reads back equal.

`Hidden` and `Prepared` see that it stays the GM's secret, like all prep.
"""

from core.challenges.checks import link_faults
from core.challenges.pieces import ChallengePiece
from core.editor import sources
from tests.play.any_order.steps import Check, Deed

WITHIN = ("editor", "trial", "reply", "reopen", "prep_play")
SLOW = ("editor_rates",)  # it solves the challenge


class Drafts(Check):
    async def after(self, step, table):
        for record in step.after.records if step.moved else ():
            if record.KIND == "prep" and isinstance(record.piece, ChallengePiece) and record not in step.before.records:
                assert not link_faults(record.piece)
                assert sources.read(sources.write(record.piece.plan)) == record.piece.plan
                table.tested["changes to drafts"] += 1


async def gm_edits(table):
    """Opens the editor, whatever the campaign's game, and wanders in it."""
    gm = table.game.gm
    prep = await table.command(gm, "prep")
    add = next(each for each in table.cards[-1].controls if each.name == "prep_add")
    await table._carry_out(Deed(gm, control=add), gm.press(add.id, prep, "challenge"), "adds a challenge")
    for _ in range(8):
        card = table.cards[-1]
        controls = [each for each in card.controls if each.name.startswith(WITHIN) and each.name not in SLOW]
        if card.only is gm and controls:
            await table._press(card._replace(controls=controls))
