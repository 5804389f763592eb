"""How much one command may ask for."""

MAX_TYPED = 200
MAX_CANONICAL = 80  # without spaces; it rides in a button's id, which holds 100
MAX_DICE = 100  # over all repeats
MAX_EXTRA_DICE = 100  # from explosions and rerolls, over all repeats
MAX_SIDES = 1_000
MAX_NESTING = 10
MAX_NUMBER = 1_000_000
MAX_TIMES = 20
MAX_TOTAL = 10**15  # below 2**53, so every JSON reader keeps it exact
