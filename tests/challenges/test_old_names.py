from tests.play.test_typed_text import saved


async def test_old_approaches_whose_names_now_fold_alike_both_stay(game):
    approaches = "".join(f'[[approaches]]\nname = "{name}"\nskill = "0"\n' for name in ("İz", "iz"))
    await game.gm("challenge start", file=("old.toml", f'name = "Trail"\ngoal = 2\nlimit = 2\n{approaches}'.encode()))
    await game.gm("challenge approach", name="iz", skill="Lore")
    plan = (await saved(game.gm))["challenges"][0]["plan"]
    assert [(each["name"], each["skill"]) for each in plan["approaches"]] == [("İz", "0"), ("iz", "Lore")]
