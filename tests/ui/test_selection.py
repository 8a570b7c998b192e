import pytest
from hypothesis import given
from hypothesis import strategies as st

import shithead as sh
from shithead import ui
from tests.helpers import cards, movers, seats_of, table
from tests.strategies import any_states


def test_a_selection_grows_within_its_rank():
    view = sh.view_for(table("4C 9H 9H 9S KD", "5D", pile="6D", decks=2), 0)
    assert ui.selection(view) == ui.Selection(cards("9H 9S KD"), None)
    assert ui.selection(view, "9H") == ui.Selection(cards("9H 9S"), sh.Play("9H"))
    assert ui.selection(view, "9S 9H 9H") == ui.Selection((), sh.Play("9H 9H 9S"))


@pytest.mark.parametrize("picked", ["4C", "9H KD", "AS", "KD KD"])
def test_cards_that_lead_nowhere(picked):
    view = sh.view_for(table("4C 9H KD", "5D", pile="6D"), 0)
    assert ui.selection(view, picked) == ui.Selection((), None)


def test_a_set_that_is_allowed_only_whole():
    state = table("4C", "9D 9H 9S KD", pile="9C", jump_in=True, four_of_a_kind_burns=True)
    view = sh.view_for(state, 1)
    assert ui.selection(view, "9H") == ui.Selection(cards("9D 9S"), None)


def test_a_spectator_can_click_nothing():
    for state in (sh.deal(2), table("5C", "6C")):
        assert ui.selection(sh.view_for(state, None)) == ui.Selection((), None)
    with pytest.raises(TypeError, match="view must be a View"):
        ui.selection(sh.deal(2))


@given(any_states(), st.data())
def test_selections_reach_exactly_the_legal_plays_and_choices(state, data):
    view = sh.view_for(state, data.draw(st.sampled_from(movers(state) or [0]) | seats_of(state)))
    legal = {move for move in sh.legal_moves(view) if hasattr(move, "cards")}
    if len(legal) > 90:
        return
    reached, seen, waiting = set(), set(), [()]
    while waiting:
        picked = waiting.pop()
        selection = ui.selection(view, picked)
        assert selection.move or selection.addable or not picked  # no dead end
        reached.add(selection.move)
        larger = {tuple(sorted((*picked, card))) for card in selection.addable}
        waiting += larger - seen
        seen |= larger
    assert reached - {None} == legal
