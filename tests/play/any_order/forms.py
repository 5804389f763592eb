"""What people put in a form: mostly something that fits, and often what was there already."""

TEXT, SELECT, FILE = 4, 3, 19
STAT_BOXES = ("stats", "quality", "skill")


def filled(form, commands):
    """What is optional is often left alone, and an optional file always."""
    answers = {key: _answer(key, field, commands) for key, field in form.items()}
    return {key: answer for key, answer in answers.items() if answer != []}


def _challenge_file(commands):
    """Every form that needs a file takes one of these."""
    name, approach = commands.word(), commands.word()
    text = f'name = "{name}"\ngoal = 2\nlimit = 2\napproaches = [{{ name = "{approach}", skill = "Grit" }}]'
    return "challenge.toml", text.encode()


def _answer(key, field, commands):
    if field["type"] == FILE:
        return [_challenge_file(commands)] if field.get("required", True) else []
    if field["type"] == SELECT:
        return _picks(field, commands.random)
    assert field["type"] == TEXT, f"Nobody knows how to fill in {field}"
    return _typed(key, field, commands) or (commands.word() if field.get("required", True) else "")


def _picks(field, random):
    values = [option["value"] for option in field["options"]]
    kept = [option["value"] for option in field["options"] if option.get("default")]
    if (kept or not field.get("required", True)) and random.random() < 0.4:
        return kept
    return random.sample(values, random.randint(1, min(3, len(values), field.get("max_values", 1))))


def _typed(key, field, commands):
    either, word, kept = commands.either, commands.word(), field.get("value") or ""
    has_lines = field["style"] == 2
    if key == "parts":
        return f"{word}\n{commands.word()}"
    if key == "enemies":
        return either(kept or word, f"2 {word}, 1 hp", "Orc")
    if has_lines and key in STAT_BOXES:
        return either(kept, f"{kept}\n{word}: 2".strip(), "Grit: 2" if key == "skill" else "Wits: 3")
    if has_lines:
        return either(kept, f"{kept}\n{word}".strip(), f"{word}\n{commands.word()}")
    fitting = {
        "karma": (kept, kept, "1", "0, 1"),
        "fortune": (kept, kept, "1", "0, 1"),
        "amount": ("1", "2", "-1"),
        "modifier": ("1",),
        "difficulty": ("9",),
        "dice": (kept or "2d6+Grit", kept or "3"),
        "count": ("1", "2"),
        "hp": ("1", "1", "2", "0"),
        "hit_points": (kept, "1", "2"),
        "attack": (kept, "2"),
        "defence": (kept, "2"),
        "emoji": (kept, "🎩"),
        "what": (kept or word, word),
        "success": (kept, word),
        "description": (kept, word),
        "named": ("",),
        "skills": (kept, "Grit", "Fighting, Grit"),
        "who": (kept, kept, "Ada", word),
    }
    if key in fitting:
        return either(*fitting[key])
    if key in ("name", "reason"):  # seldom left out, even where they may be
        return kept or word
    return kept or (word if field.get("required", True) else "")
