"""A table that does little but play a challenge whose approaches depend on each other."""

from tests.play.any_order.approaches import STORM, storm_in
from tests.play.any_order.steps import Stored
from tests.play.any_order.table import Table

PLAYING = ("approach", "approach_next", "choose")


class AtSea(Table):
    async def set_up(self):
        gm = self.game.gm
        await gm("campaign start", name="Chaos", system="tasc")
        self.stored = Stored(self.database)
        for grit, (player, name) in enumerate(zip(self.players, ("Ada", "Bram"), strict=True)):
            await self.command(player, "object create", name=name)
            await self.command(player, "object stat", name="Grit", value=grit)
        await self.command(gm, "challenge start", file=("storm.toml", STORM))

    async def play(self, turns):
        for _ in range(turns):
            entry, chance = self.stored.entry.number, self.random.random()
            if chance < 0.15:
                approach = self.commands.either("Row", "Land", "Signal")
                await self.command(self.random.choice(self.players), "challenge try", approach=approach)
            else:
                await self._press(self._a_recent_card())
            if self.stored.entry.number > entry and self.stored.can_undo and self.random.random() < 0.1:
                await self._take_it_back()
            if storm_in(self.stored).state != "running":
                break
        for check in self.checks:
            await check.at_the_end(self)

    def _a_recent_card(self):
        """With its menus narrowed to the challenge's own effects and the task."""
        cards = [
            card._replace(controls=[each for each in card.controls if each.name in PLAYING]) for card in self.cards
        ]
        cards = [card for card in cards if card.controls]
        card = cards[-min(len(cards), 1 + int(self.random.expovariate(1)))]
        return card._replace(controls=list(map(_narrowed, card.controls)))


def _narrowed(control):
    own = [each for each in control.options if each["value"] in ("task", "c0", "c1", "c2", "c3")]
    return control._replace(options=own or control.options)
