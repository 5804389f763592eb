"""How much a campaign holds."""

NAME = 80
SENTENCE = 200
OBJECTS = 1000
OPEN_TASKS = 500
LINES = 100  # damage notes, stats or descriptions on one object
TEMPLATE = 30  # stats that new characters fill in
READY_MADE = 8  # characters on offer, which share one card
MODIFIERS = 10
POINTS = 9999
STAT = 9999
PARTS = 10
FIGHTERS = 25
HIT_POINTS = 99
EFFECTS = 50
WAYS = 25
SITUATIONS = 4  # on one task, battle or challenge, or on the whole scene
CHANGES = 4  # to the terms, in one situation
CHANGED_SKILLS = 5  # that one of those names
SITUATION_EFFECTS = 6
APPROACHES = 10
PREP = 200  # items that wait in one campaign
PREP_NOTES = 1000
LIBRARY_ITEMS = 200  # that one person keeps
LIBRARY_BYTES = 3_000_000
CAMPAIGNS = 500  # in one server, ended ones included
DAYS_AFTER_LEAVING = 30
