"""The web table in Chromium: `nox -s browser`."""

import json
import os
import random
import re
import shutil

import pytest

import shithead as sh
from shithead.bots import greedy_bot
from tests.helpers import cards_of

pytestmark = pytest.mark.browser

HOSTILE_NAME = "<b>x</b>"


class Visitor:
    def __init__(self, browser, width):
        self.page = browser.new_context(viewport={"width": width, "height": 760}).new_page()
        self.frames, self.errors = [], []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on(
            "websocket", lambda ws: ws.on("framereceived", lambda f: self.frames.append(f))
        )

    @property
    def news(self):
        return next((news for news in map(json.loads, self.frames[::-1]) if "view" in news), {})

    def wait_for(self, condition):
        for _ in range(2000):
            if self.news and condition(self.news):
                return self.page.evaluate("new Promise(done => setTimeout(done))")
            self.page.wait_for_timeout(10)
        raise TimeoutError(self.frames[-1])

    def make(self, move, seat):
        page, earlier = self.page, len(self.frames)
        for card in getattr(move, "cards", None) or filter(None, [getattr(move, "card", None)]):
            lit = "" if isinstance(move, sh.PickUp) else ".playable"
            page.click(f':is(#hand, #own) {lit}[data-card="{card}"]')
        if isinstance(move, sh.Flip):
            page.locator("#own .card").nth(move.slot).click()
        else:
            page.click("#pickup" if isinstance(move, sh.PickUp) else "#play")
        self.wait_for(lambda _: any(moved_by(seat, frame) for frame in self.frames[earlier:]))


def moved_by(seat, frame):
    return (json.loads(frame).get("events") or [{}])[0].get("seat") == seat


@pytest.fixture
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = os.environ.get("CHROMIUM") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=path)


def check_no_secrets(frames, seat, states):
    for frame in frames:
        state = states[json.loads(frame).get("entry_count", 0)]
        hidden = set(state.stock)
        for number, player in enumerate(state.players):
            seen = player.hand if number == seat else player.known
            hidden |= set(cards_of(player)) - {*seen, *player.face_up}
        words = set(re.findall(r"[\w♣♦♥♠-]+", json.dumps(json.loads(frame), ensure_ascii=False)))
        assert not words & {name for card in hidden for name in (str(card), card.label)}


def test_two_browsers_and_a_bot_play_a_game_to_its_end(server, browser):
    host, friend = Visitor(browser, 1000), Visitor(browser, 360)
    host.page.goto(server.url)
    host.page.fill("#host-name", "Ann")
    host.page.select_option("#preset", "pagat")
    host.page.click("text=House rules")
    host.page.check("[name=skip_eights]")
    host.page.get_by_label("Change a rank's powers").select_option("9")
    host.page.get_by_role("group", name="Rank 9").get_by_label("reverse").check()
    host.page.click("text=Open a table")
    host.page.wait_for_selector("#start")
    friend.page.goto(host.page.input_value("#link"))
    friend.page.fill("#name", HOSTILE_NAME)
    friend.page.click("text=Take a seat")
    host.page.get_by_text(HOSTILE_NAME).wait_for()
    host.page.click("#start")

    rng, moves_made = random.Random(0), 0
    host.wait_for(bool)
    while not (record := server.record()).state.is_over:
        seat = min(record.state.awaiting)
        if seat == 2:
            host.page.wait_for_timeout(20)
            continue
        visitor = (host, friend)[seat]
        visitor.wait_for(lambda news: news["entry_count"] >= record.entry_count)
        move = greedy_bot(sh.view_for(record.state, seat), rng)
        visitor.make(move, seat)
        if (moves_made := moves_made + 1) == 12:
            friend.page.reload()
            assert friend.page.text_content("#own h2") == f"{HOSTILE_NAME} (you)"
        assert friend.page.evaluate("document.documentElement.scrollWidth") <= 360

    assert record.start.rules.skip_eights
    assert record.start.rules.powers == {7: sh.Power.NONE, 9: sh.Power.REVERSE}
    for seat, visitor in enumerate((host, friend)):
        visitor.page.wait_for_selector("#again")
        assert visitor.page.locator("b", has_text="x").count() == 0
        assert visitor.errors == []
        check_no_secrets(visitor.frames, seat, list(record.states()))

    friend.page.click("#again")
    host.wait_for(lambda news: news["game"] == 2)
    assert server.record().start.dealer == record.state.loser
    friend.page.once("dialog", lambda dialog: dialog.accept())
    friend.page.click("#resign")
    host.page.get_by_text("loser · resigned").wait_for()
    assert f"{HOSTILE_NAME} resigned" in host.page.text_content("#story")
