"""A person with a browser at the web table."""

import json
import re

import shithead as sh
from tests.examples.web import PATIENCE, eventually
from tests.helpers import cards_of


class Visitor:
    def __init__(self, context):
        self.context, self.frames, self.errors = context, [], []
        context.set_default_timeout(PATIENCE * 1000)
        self.new_tab()

    def new_tab(self):
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("dialog", lambda dialog: dialog.accept())
        page.on("websocket", lambda ws: ws.on("framereceived", self.hear))
        return page

    def hear(self, frame):
        self.frames.append(json.loads(frame))

    def sit(self, site, key, name):
        """Open a rigged table, with the token where 0.1.0's page kept it."""
        self.context.add_init_script(f"localStorage['{key}'] ??= 'token-of-{name}'")
        self.page.goto(f"{site.url}/?table={key}")
        self.sees("#own", f"{name} (you)")
        return self

    def join(self, link, name):
        self.page.goto(link)
        self.page.fill("#name", name)
        self.page.click("#join button")
        self.sees("#people", f"{name} you")
        return self

    @property
    def news(self):
        return next((frame for frame in reversed(self.frames) if "names" in frame), {})

    def until(self, condition):
        return eventually(condition, lambda seconds: self.page.wait_for_timeout(seconds * 1000))

    def text(self, selector):
        return re.sub("[\u2068\u2069]", "", self.page.text_content(selector))

    def sees(self, selector, words):
        self.until(lambda: self.page.is_visible(selector) and words in self.text(selector))

    def cards(self, selector):
        script = "cards => cards.map(card => card.dataset.card).join(' ')"
        return self.page.eval_on_selector_all(f"{selector}[data-card]", script)

    def pick(self, cards):
        for card in cards.split():
            self.page.click(f'.playable[data-card="{card}"]')

    def play(self, cards):
        self.pick(cards)
        self.page.click("#play")

    def make(self, move):
        """Make a move by clicking, and wait to hear of it."""
        seat, earlier = self.news["seat"], len(self.frames)
        match move:
            case sh.Play(cards) | sh.ChooseFaceUp(cards):
                self.play(" ".join(map(str, cards)))
            case sh.Flip(slot):
                self.page.click(f'[aria-label="Flip face-down card {slot + 1}"]')
            case sh.PickUp():
                self.page.locator("#moves button", has_text="Pick up").first.click()
        self.until(lambda: any(frame.get("mover") == seat for frame in self.frames[earlier:]))

    def check_no_secrets(self, records):
        """No frame names a card that is hidden both before and after the entry that it reports."""
        states = {game: list(record.states()) for game, record in records.items()}
        checked = 0
        for frame in self.frames:
            if "view" in frame:
                seat, game, count = frame["seat"], states[frame["game"]], frame["entry_count"]
                hidden = hidden_from(seat, game[count])
                if frame["movements"]:
                    hidden &= hidden_from(seat, game[count - 1])
                checked += 1
            elif not checked:
                continue
            words = set(re.findall(r"[\w♣♦♥♠-]+", json.dumps(frame, ensure_ascii=False)))
            assert not words & {name for card in hidden for name in (str(card), card.label)}
        assert checked


def hidden_from(seat, state):
    hidden = set(state.stock)
    for number, player in enumerate(state.players):
        seen = player.hand if number == seat else player.known
        hidden |= set(cards_of(player)) - {*seen, *player.face_up}
    return hidden
