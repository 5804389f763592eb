"""Limits, downloads, upgrades, and the points that a character brings."""

import json
from collections import defaultdict

import pytest

from bot.library.files import read_written
from core.adventures import files
from core.adventures.format import Adventure
from core.basics import limits
from core.basics.refusal import Refusal
from core.battles.fights import Enemy, Fight
from core.engine import upgrades
from core.history import moves as history
from core.library import download, keeping, moves
from core.library.finding import Contents, Entry, Library
from core.library.items import KeptAdventure, KeptPiece, packed, unpacked
from core.library.records import BroughtPoints
from core.objects import moves as objects
from core.objects.records import Object
from core.prep import moves as prep
from core.prep.finding import in_order
from core.prep.sheets import Character, Creature
from core.todo.waits import waits
from tests.core.tabletop import GM, JONAS, MIRA, SeededDice, Tabletop
from tests.library.shelves import creatures

CLEO = KeptPiece(piece=Character(name="Cleo", notes="A spy", hit_points=99), karma=3, fortune=1)
HEIST = KeptAdventure(adventure=Adventure(name="Heist", game="gbb", creatures=(Creature(name="Guard"),)))


class WithLibrary(Tabletop):
    def __init__(self, *held, system="gbb"):
        self.entries = tuple(Entry(id, each.sort, each.name, each.size) for id, each in enumerate(map(packed, held)))
        super().__init__(SeededDice(1), {}, system)

    def _answer(self, question):
        return (
            Library(question.account, 1, self.entries) if isinstance(question, Contents) else super()._answer(question)
        )


def test_a_full_library_takes_only_what_replaces_something():
    table = WithLibrary(*creatures(limits.LIBRARY_ITEMS))
    with pytest.raises(Refusal, match="at most 200 items, and that would make 201"):
        table.play(GM, keeping.keep, [packed(KeptPiece(piece=Character(name="Rat 1")))])
    change = table.play(GM, keeping.keep, [packed(KeptPiece(piece=Creature(name="RAT  1")))])
    assert len(table.asked) == 1 and [entry.name for entry in change.removed] == ["Rat 1"]


def test_the_size_is_counted_in_bytes():
    heavy = creatures(60, description=("語" * 199 + "\n") * 100)
    fitting = limits.LIBRARY_BYTES // packed(heavy[-1]).size
    assert WithLibrary(*heavy[: fitting - 1]).play(GM, keeping.keep, [packed(heavy[-1])]).names == ["Rat 60"]
    with pytest.raises(Refusal, match="at most 3,000 kB"):
        WithLibrary(*heavy[:fitting]).play(GM, keeping.keep, [packed(heavy[-1])])


def test_a_player_brings_nothing_of_the_gms_part_and_no_creature():
    table = WithLibrary()
    cleo = table.play(MIRA, moves.bring, CLEO)
    assert (cleo.controller, cleo.gm_notes, cleo.fighting.hit_points, cleo.karma) == (2, (), None, 0)
    with pytest.raises(Refusal, match="Only the GM"):
        table.play(MIRA, moves.bring, creatures(1)[0])
    with pytest.raises(Refusal, match="isn't yours"):
        table.play(JONAS, keeping.from_sheet, cleo)


def test_points_wait_for_the_gm_are_given_once_and_go_with_their_character():
    table = WithLibrary()

    def waiting(account=GM):
        return table.play(account, lambda draft: [wait.record for wait in waits(draft)])

    def points():
        return (obj := table.table.live[Object][cleo.id]).karma, obj.fortune

    cleo = table.play(MIRA, moves.bring, CLEO)
    [brought] = waiting()
    assert waiting(MIRA) == []
    with pytest.raises(Refusal, match="Only the GM"):
        table.play(MIRA, moves.rule_on, brought.id, brought.version, True)
    table.play(GM, moves.rule_on, brought.id, brought.version, True)
    with pytest.raises(Refusal):
        table.play(GM, moves.rule_on, brought.id, brought.version, True)
    assert points() == (3, 1) and waiting() == []
    table.play(GM, history.undo)
    assert points() == (0, 0) and waiting() == [brought]
    table.play(GM, objects.kill, table.table.live[Object][cleo.id])
    assert BroughtPoints not in table.table.live


def test_a_fight_takes_its_creatures_along_with_their_game():
    here, there = WithLibrary(system="lucky7"), WithLibrary()
    here.play(GM, prep.add_all, [Creature(name=name, attack=9) for name in ("Wolf", "Bear", "Crow")])
    fight = here.play(GM, prep.add, Fight(name="Crow", enemies=(Enemy(name="wolf"), Enemy(name="Bear"))))
    item = here.play(GM, keeping.from_prep, fight)
    there.play(GM, prep.add, Creature(name="Bear", hit_points=2))
    there.play(GM, moves.prepare, item)
    pieces = [each.piece for each in there.play(GM, in_order)]
    assert pieces == [Creature(name="Bear", hit_points=2), item.piece, Creature(name="Wolf", attack=9, game="lucky7")]


def test_a_download_reads_back_however_it_was_saved():
    data = download.write([CLEO, HEIST])
    laid_out = json.dumps(json.loads(data), indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    assert download.read(data) == download.read(laid_out) == [packed(CLEO), packed(HEIST)]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (b"tablekeeper library", b"tablekeeper", "/campaign import"),
        (b'"version": %d' % upgrades.FORM, b'"version": 99', "newer Tablekeeper"),
        (b'"karma":3', b'"karma":-3', "items > 1: karma"),
        (b'"kind":"character"', b'"kind":"dragon"', "items > 1: piece"),
        (b'"portrait":""', b'"portrait":"AAAA"', "items > 1: portrait"),
        (b"Heist", b"", "items > 2: adventure > name"),
        (b"Heist", b" ", "items > 2: adventure: its name"),
        (b"Guard", b" ", "creatures > 1: its name"),
        (b"\n]}", b"", "cut short"),
        (b"Cleo", b"Cl\xe9o", "UTF-8"),
    ],
)
def test_a_faulty_download_is_refused_by_place(old, new, said):
    with pytest.raises(Refusal, match=said):
        download.read(download.write([CLEO, HEIST]).replace(old, new))


def test_a_challenge_file_that_could_not_be_played_is_not_kept():
    file = b'name = "Vault"\ngoal = 1\nlimit = 3\n[[approaches]]\nname = "Pick it"\nskill = "Locks"\n'
    assert [item.name for item in read_written(file)] == ["Vault"]
    with pytest.raises(Refusal, match="“Pick it” requires “Find it”"):
        read_written(file + b'requires = ["Find it"]')


def test_a_download_with_namesakes_or_too_many_items_is_refused():
    with pytest.raises(Refusal, match="items > 2: Cleo is there twice"):
        download.read(download.write([CLEO, CLEO]))
    with pytest.raises(Refusal, match="the most allowed is 200"):
        download.read(download.write(creatures(201)))


def test_a_step_for_a_piece_reaches_it_in_prep_in_an_item_and_in_a_kept_adventure(monkeypatch):
    form = upgrades.FORM
    monkeypatch.setattr(upgrades, "FORM", form + 1)
    monkeypatch.setattr(upgrades, "_STEPS", defaultdict(list))
    upgrades.upgrade(to=form + 1, piece="creature")(lambda piece: piece.update(hit_points=7))
    rat = creatures(1)[0]
    item = unpacked(rat.but(needs=(rat.piece,)).model_dump(mode="json"), form)
    adventure = unpacked(HEIST.model_dump(mode="json"), form).adventure
    in_prep = upgrades.upgraded_record("prep", {"piece": rat.piece.model_dump()}, form)["piece"]
    assert [item.piece.hit_points, item.needs[0].hit_points, adventure.creatures[0].hit_points] == [7, 7, 7]
    assert in_prep["hit_points"] == 7 and unpacked(rat.model_dump(mode="json"), form + 1) == rat


def test_every_shipped_adventure_and_each_of_its_pieces_comes_back_from_a_download():
    adventures = list(files.shipped().values())
    pieces = {(piece.KIND, piece.name): piece for each in adventures for piece in (*each.characters, *each.pieces)}
    items = [*(KeptAdventure(adventure=each) for each in adventures), *(KeptPiece(piece=p) for p in pieces.values())]
    assert len(adventures) >= 3
    assert [unpacked(json.loads(each.data), upgrades.FORM) for each in download.read(download.write(items))] == items
