"""An evening at the web table, and its accidents, in Chromium: `nox -s browser`."""

import random

import pytest

import shithead as sh
from shithead import codec
from shithead.bots import greedy_bot
from tests.examples.web import Server, race
from tests.helpers import table

pytestmark = pytest.mark.browser

HOSTILE_NAME = "<b>x</b>"


def play_on(*visitors, moves=10_000):
    """Make these visitors' moves by clicking, until the game is over."""
    rng = random.Random(0)

    def who_is_due():
        return [each for each in visitors if each.news["seat"] in each.news["view"]["awaiting"]]

    def is_over():
        return all(each.news["view"]["phase"] == "over" for each in visitors)

    for _ in range(moves):
        visitors[0].until(lambda: who_is_due() or is_over())
        if is_over():
            return
        mover = who_is_due()[0]
        mover.make(greedy_bot(codec.from_dict(mover.news["view"], sh.View), rng))


def test_three_browsers_play_two_games_as_one_leaves_and_a_newcomer_joins(server, visitor):
    ann, bob, cy, di = visitor(), visitor(360, motion="no-preference"), visitor(), visitor(360)
    ann.page.goto(server.url)
    ann.page.fill("#host-name", "Ann")
    ann.page.select_option("#preset", "pagat")
    ann.page.click("text=House rules")
    ann.page.fill("[name=hand_size]", "8")  # big hands and few cards on the table make short games
    ann.page.fill("[name=table_size]", "1")
    ann.page.click("#open")
    ann.sees("#people", "Ann you")
    link = ann.page.input_value("#link")
    key = link[-16:]
    bob.join(link, HOSTILE_NAME), cy.join(link, "Cy")
    ann.page.click("#deal")
    for each in (ann, bob, cy):
        each.sees("#status", "face-up")

    play_on(ann, bob, cy, moves=9)
    cy.page.close()
    ann.sees("#others", "away, a bot plays")
    di.join(link, "Di").sees("#status", "You play in the next game.")
    play_on(ann, bob)
    first = server.record(key)

    places = server.saved(key)["results"][0]
    assert places[0] == ["Ann", HOSTILE_NAME, "Cy"][first.state.winner]
    ann.page.click("#deal")
    ann.sees("#status", f"The next game waits for {HOSTILE_NAME}.")
    assert bob.page.locator("#places bdi").all_text_contents() == places
    assert "laid" in bob.text("#story li:last-child")
    bob.page.click("#deal")
    for each in (ann, bob, di):
        each.sees("#status", "face-up")
    play_on(ann, bob, di)
    second = server.record(key)

    assert server.saved(key)["seats"] == ["Ann", HOSTILE_NAME, "Di"]
    assert second.start.dealer == (first.state.loser if first.state.loser < 2 else 0)
    for each in (ann, bob, di):
        each.sees("#status", "lost game 2.")
        rows = [
            row.locator("td").all_text_contents() for row in each.page.locator("#people tr").all()
        ]
        games, won, lost = ([int(cell) for cell in column] for column in zip(*rows, strict=True))
        assert (games, sum(won), sum(lost)) == ([2, 2, 1, 1], 2, 2)
        assert each.page.locator("b", has_text="x").count() == 0
        assert each.page.evaluate("(it => it.scrollWidth <= it.clientWidth)(document.body)")
        assert each.page.input_value("#link") == link
    for each in (ann, bob, cy, di):
        each.check_no_secrets({1: first, 2: second})


def test_a_player_leaves_and_returns(server, visitor):
    key = server.rig(table("4C 8D KD", "3C 3D 5C"))
    ann = visitor().sit(server, key, "Ann")
    bob = visitor().sit(server, key, "Bob")
    bob.page.close()
    ann.sees("#others", "away, a bot plays")
    ann.play("4C")
    ann.sees("#latest", "Bob played the 5♣.")

    bob.new_tab().goto(ann.page.input_value("#link"))
    bob.sees("#own", "Bob (you)")
    ann.until(lambda: "away" not in ann.text("#others"))
    ann.play("8D")
    bob.page.click("#moves >> text=Pick up")
    ann.sees("#latest", "Bob picked up 3 cards.")


def test_a_player_who_is_idle_is_replaced_and_sits_down_again(tmp_path, visitor):
    with Server(tmp_path, idle=0.1) as server:
        key = server.rig(table("3C 3D 5C", "8D KD", pile="4C"))
        ann, bob = (visitor().sit(server, key, name) for name in ("Ann", "Bob"))
        bob.page.click("text=Go on without Ann")
        bob.sees("#latest", "Ann played the 5♣.")
        ann.sees("#status", "You have left the table.")
        ann.page.click("#join button")
        ann.until(lambda: ann.cards("#hand ") == "3C 3D")


def test_a_race_to_jump_in(patient_server, visitor, proxy_to):
    key = patient_server.rig(race("KC KD", "5H 9C", "5S 9D", face_down=["", "", "5S"]))
    proxy = proxy_to(patient_server)
    ann, bob = (visitor().sit(patient_server, key, name) for name in ("Ann", "Bob"))
    cy = visitor().sit(proxy, key, "Cy")
    ann.sees("#status", "Your turn")
    for each, card in [(ann, "KC"), (bob, "5H"), (cy, "5S")]:
        each.pick(card)
        each.page.wait_for_selector("#play[aria-disabled=false]")
    bob.sees("#status", "you can play out of turn")

    proxy.stall()  # so Cy clicks before hearing of Bob's move
    bob.page.click("#play")
    bob.sees("#latest", "Bob burned the pile")
    cy.page.click("#play")
    proxy.mend()
    for slower in (cy, ann):
        slower.sees("#notice", "Too late: Bob moved first.")
    assert patient_server.record(key).entries == (sh.Moved(1, sh.Play("5H")),)
    assert cy.cards("#hand ") == "5S 9D"
    assert "5S" not in str(ann.frames + bob.frames)


def test_no_frame_tells_who_could_have_jumped_in(patient_server, visitor, visit):
    def frames_of_ann(bobs_hand, stock):
        key = patient_server.rig(race("KC KD", bobs_hand, "8S 9D", stock=f"2C 2D {stock}"))
        bob = visit(patient_server, key, "Bob")
        ann = visitor().sit(patient_server, key, "Ann")
        bob.ask("pick", cards=["5H"])
        ann.play("KC")
        ann.sees("#status", "Waiting for Bob.")
        return [frame for frame in ann.frames if frame]

    assert frames_of_ann("5H 9C", "6H") == frames_of_ann("6H 9C", "5H")


@pytest.mark.parametrize(("fault", "words"), [("drop", "is lost"), ("stall", "has stalled")])
def test_a_broken_connection_is_shown_and_mends(server, visitor, proxy_to, fault, words):
    key = server.rig(table("4C 8D KD", "3C 3D 5C"))
    proxy = proxy_to(server)
    ann = visitor().sit(server, key, "Ann")
    bob = visitor().sit(proxy, key, "Bob")
    getattr(proxy, fault)()
    ann.play("4C")
    bob.sees("#trouble", f"The connection {words}. Trying again")
    ann.sees("#latest", "Bob played the 5♣.")  # the server has noticed too, and a bot stands in

    proxy.mend()
    bob.sees("#latest", "Bob played the 5♣.")
    assert not bob.page.is_visible("#trouble")
    ann.play("8D")
    bob.page.click("#moves >> text=Pick up")
    ann.sees("#latest", "Bob picked up 3 cards.")


def test_two_tabs_keep_a_seat_each(patient_server, visitor):
    link = f"{patient_server.url}/?table={patient_server.post('tables/3')['table']}"
    one = visitor()
    first, second = one.page, one.new_tab()
    for tab in (first, second):
        tab.goto(link)
        tab.wait_for_selector("#join")
    for one.page, name in [(first, "Ann"), (second, "Bob")]:
        one.page.fill("#name", "Ann")
        if name != "Ann":
            one.page.click("#join button")
            one.sees("#notice", "That name is taken.")
            one.page.fill("#name", name)
        one.page.click("#join button")
        one.sees("#people", f"{name} you")
    for one.page, name in [(first, "Ann"), (second, "Bob")]:
        one.page.reload()
        one.sees("#people", f"{name} you")

    second.close()
    one.page = first
    one.sees("#people", "Bob away")
    one.new_tab().goto(link)
    one.sees("#people", "Bob you")


def test_the_page_says_when_a_file_cannot_be_written_or_read(patient_server, visitor):
    key = patient_server.rig(table("4C 9D", "5C KD"))
    ann = visitor().sit(patient_server, key, "Ann")
    patient_server.path(key).chmod(0o400)
    ann.play("4C")
    ann.sees("#trouble", "cannot save")
    for gone, words in [(patient_server.store("{"), "damaged"), ("0" * 16, "no table")]:
        ann.page.goto(f"{patient_server.url}/?table={gone}")
        ann.sees("#trouble", words)
        ann.sees("#create", "Open a table")
