import numpy as np
import pytest

import shithead as sh
from shithead import Area, Spot

SPOTS = [
    (Spot.stock(), "Spot.stock()", (Area.STOCK, None, None)),
    (Spot.pile(), "Spot.pile()", (Area.PILE, None, None)),
    (Spot.burned(), "Spot.burned()", (Area.BURNED, None, None)),
    (Spot.hand(0), "Spot.hand(0)", (Area.HAND, 0, None)),
    (Spot.face_up(1), "Spot.face_up(1)", (Area.FACE_UP, 1, None)),
    (Spot.face_up(1, 2), "Spot.face_up(1, 2)", (Area.FACE_UP, 1, 2)),
    (Spot.face_down(2, 0), "Spot.face_down(2, 0)", (Area.FACE_DOWN, 2, 0)),
]


@pytest.mark.parametrize(("spot", "code", "fields"), SPOTS)
def test_a_spot(spot, code, fields):
    assert (repr(spot), (spot.area, spot.seat, spot.slot)) == (code, fields)


@pytest.mark.parametrize(
    ("fields", "words"),
    [((Area.PILE, 0), "have a seat"), ((Area.HAND,), "have a seat"), ((Area.HAND, 0, 0), "a slot")],
)
def test_a_spot_that_cannot_exist(fields, words):
    with pytest.raises(sh.TableError, match=words):
        Spot(*fields)


def test_numpys_integers_become_plain_ones():
    one = np.int64(1)
    transfer = sh.Transfer(Spot.stock(), Spot.face_up(one, one), one)
    edit = sh.Edit(iter([transfer]), turn=one, direction=one)
    numbers = [
        transfer.cards,
        transfer.target.seat,
        transfer.target.slot,
        edit.turn,
        edit.direction,
    ]
    assert [(number, type(number)) for number in numbers] == [(1, int)] * 5
    assert edit.transfers == (transfer,)
