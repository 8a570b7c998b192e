import pickle

import pytest

import shithead as sh
from tests.helpers import table


@pytest.mark.parametrize(
    ("kind", "fail"),
    [
        (sh.RuleSetError, lambda: sh.RuleSet(decks=9)),
        (sh.TableError, lambda: sh.deal(1)),
        (sh.ParseError, lambda: sh.parse_move("sing")),
        (sh.IllegalMoveError, lambda: sh.apply_move(table("5C", "6C"), sh.PickUp())),
    ],
)
def test_errors_are_value_errors_and_survive_pickling(kind, fail):
    with pytest.raises(kind) as caught:
        fail()
    error = caught.value
    assert isinstance(error, sh.ShitheadError)
    assert isinstance(error, ValueError)
    twin = pickle.loads(pickle.dumps(error))
    assert (type(twin), str(twin), vars(twin)) == (kind, str(error), vars(error))
