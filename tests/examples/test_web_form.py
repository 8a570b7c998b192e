"""The form that opens a web table, in Chromium."""

import attrs
import pytest

import shithead as sh
from shithead import Power, Rank, codec

pytestmark = pytest.mark.browser


@pytest.fixture
def proxy(patient_server, proxy_to):
    return proxy_to(patient_server)


@pytest.fixture
def host(proxy, visitor):
    host = visitor(360)
    host.page.goto(proxy.url)
    host.page.fill("#host-name", "Ann")
    host.page.click("text=House rules")
    return host


@pytest.fixture
def opened(host, patient_server):
    def opened():
        host.page.click("#open")
        host.sees("#people", "Ann you")
        saved = patient_server.saved(host.page.input_value("#link")[-16:])
        return codec.from_dict(saved["rules"], sh.RuleSet)

    return opened


def row(host, rank):
    host.page.get_by_label(f"Change the {rank}", exact=True).click()
    return host.page.get_by_role("group", name=f"The {rank}", exact=True)


def test_every_option_and_power_is_offered_in_a_players_words(host, opened):
    names = host.page.eval_on_selector_all("#options [name]", "all => all.map(it => it.name)")
    assert {*names, "powers", "custom"} == set(attrs.fields_dict(sh.RuleSet))
    host.page.get_by_label("Who starts").select_option(label="The player on the dealer's left")
    for label in ("Jump in", "Follow up"):
        host.page.get_by_label(label).check()
    row(host, "9").get_by_label("You call higher or lower").check()
    jack = row(host, "jack")
    jack.get_by_label("Attacks").check()
    jack.get_by_label("You choose who is next").check()
    assert jack.get_by_role("checkbox").count() == len(list(Power))
    assert "_" not in host.text("#create")
    powers = {Rank.NINE: Power.CALL, Rank.JACK: Power.ATTACK | Power.AIM}
    assert opened() == sh.RuleSet(
        first_player="dealers_left", jump_in=True, follow_up=True, powers=powers
    )


def test_a_ranks_row_starts_with_its_present_powers(host, opened):
    host.page.get_by_label("8s skip").check()
    for rank in ("8", "10"):
        row(host, rank).get_by_label("Reverses").check()
    for key in ("ArrowDown", "ArrowRight"):
        host.page.keyboard.press(key)
    assert host.page.get_by_label("8s skip").is_disabled()
    assert opened().powers == {
        Rank.EIGHT: Power.SKIP | Power.REVERSE,
        Rank.TEN: Power.ANYTIME | Power.BURN | Power.REVERSE,
    }


def test_changes_outlive_the_choice_of_a_preset(host, opened):
    host.page.get_by_label("Gamble on the stock").check()
    host.page.select_option("#preset", "pub")
    host.page.click("#undo")
    host.page.get_by_label("Jokers").check()
    row(host, "9").get_by_label("Reverses").check()
    host.page.select_option("#preset", "pagat")
    host.sees("#changes", "Jokers · The 9")
    host.sees("#preview", "The 9 reverses")
    expected = attrs.evolve(sh.PRESETS["pagat"], jokers=True)
    assert opened() == expected.with_powers({Rank.NINE: Power.REVERSE})


def test_whatever_is_wrong_is_said_in_a_players_words(host, proxy, opened):
    host.page.fill("[name=decks]", "5")
    host.page.click("text=House rules")
    host.page.click("#open")
    host.sees("#notice", "Decks: give a whole number from 1 to 4.")
    assert host.page.is_visible("[name=decks]")
    host.page.fill("[name=decks]", "2")

    skips = row(host, "10").get_by_label("Skips a player")
    skips.check()
    host.sees("#notice", "The 10 cannot have “Burns the pile” and “Skips a player” together.")
    skips.uncheck()

    proxy.drop()
    host.page.click("#open")
    host.sees("#notice", "The server does not answer.")
    proxy.mend()
    assert opened().decks == 2


def test_a_double_click_opens_one_table_with_a_way_to_another(host, proxy, patient_server):
    before = set(patient_server.folder.glob("*.json"))
    host.page.select_option("#new-level", "hard")
    host.page.dblclick("#open")
    host.sees("#people", "Ann you")
    (new,) = set(patient_server.folder.glob("*.json")) - before
    assert host.page.input_value("#link").endswith(new.stem)
    assert host.page.input_value("#level") == "hard"
    assert host.news["game"] == 0
    host.page.click("text=New table")
    host.sees("#create", "Open a table")
