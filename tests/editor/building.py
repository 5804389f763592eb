"""Writing a plan in the editor as a GM would, counting the taps."""

from core.effects.typed import picked


class Author:
    """`card` is the page that is open."""

    def __init__(self, person, card=None):
        self.person, self.card, self.taps = person, card, 0

    async def click(self, label):
        self.card, self.taps = await self.person.click(self.card, label), self.taps + 1
        return self.card

    async def pick(self, label):
        self.card, self.taps = await self.person.pick(self.card, label), self.taps + 1
        return self.card

    async def fill(self, button, /, **boxes):
        await self.click(button)
        return await self.send(**boxes)

    async def send(self, **boxes):
        """Menus keep what they start on, and are otherwise set by their labels or values."""
        sent = {}
        for key, field in self.card.form.items():
            values = {each["label"]: each["value"] for each in field.get("options", ())}
            given = boxes.get(key)
            if "options" not in field:
                sent |= {} if given is None else {key: given if key == "file" else str(given)}
            elif given is None:
                sent[key] = [each["value"] for each in field["options"] if each.get("default")]
            else:
                sent[key] = [values.get(each, each) for each in ([given] if isinstance(given, str) else given)]
        sent = {key: value for key, value in sent.items() if value != []}
        self.card, self.taps = await self.person.submit(self.card, sent), self.taps + 1
        return self.card

    async def build(self, plan):
        """From the editor's first card. Any situation that isn't shipped must be in prep already."""
        auto_trouble = "yes" if plan.auto_trouble else "no"
        await self.fill(
            "From nothing", **plan.model_dump(include={"name", "situation", "goal", "limit"}), auto_trouble=auto_trouble
        )
        await self.fill("Endings", won=plan.won, lost=plan.lost, die=plan.die)
        await self._situations(plan)
        for each in plan.approaches:
            waits = [*each.requires, *(["locked"] if each.locked else [])]
            await self.fill(
                "Add approach", **each.model_dump(include={"name", "skill", "description", "progress"}), waits=waits
            )
            await self.fill("Dice", **each.model_dump(include={"dice", "st", "ct", "needs", "tries"}))
            await self._situations(each)
        for each in (each for each in plan.approaches if each.effects):  # now that all that they name is there
            await self.click("Back")
            await self.pick(each.name)
            await self._effects(each)
        await self.click("Back")
        await self._effects(plan)

    async def _situations(self, holder):
        for each in holder.situations:
            await self.pick(each.name)

    async def _effects(self, holder):
        for each in holder.effects:
            await self.fill("Add effect", name=each.name, approach=each.approach or [], **picked(each)._asdict())
