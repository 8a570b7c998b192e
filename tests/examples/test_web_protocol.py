"""The web table's server, as a client that breaks the page's habits would meet it."""

import contextlib
import json
import urllib.error
import urllib.request

import pytest
from websockets.exceptions import ConnectionClosedError
from websockets.sync.client import connect

import shithead as sh
from shithead import codec

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Client:
    def __init__(self, socket):
        self.socket = socket

    def read(self):
        self.news = json.loads(self.socket.recv(timeout=20))
        return self.news

    def ask(self, do, **fields):
        self.socket.send(json.dumps({"do": do, **fields}))
        return self.read()

    def first_move(self):
        return codec.to_dict(sh.legal_moves(codec.from_dict(self.news["view"], sh.View))[0])


@pytest.fixture
def visit(server):
    key = json.load(DIRECT.open(f"{server.url}/tables/2", b"{}"))["table"]
    with contextlib.ExitStack() as stack:

        def visit(token="", table=key):
            url = f"ws://127.0.0.1:{server.port}/tables/{table}"
            client = Client(stack.enter_context(connect(url, proxy=None)))
            client.ask("hello", token=token)
            return client

        yield visit


@pytest.fixture
def pair(visit):
    """Two people at a table, with set-up done. The first of them is on turn."""
    ann = visit()
    ann.token = ann.ask("join", name="Ann")["token"]
    ann.read()
    bob = visit()
    assert "name of your own" in bob.ask("join", name=" Ann ")["error"]
    bob.token = bob.ask("join", name="Bob")["token"]
    bob.read(), ann.read()
    ann.ask("deal", game=0), bob.read()
    ann.ask("move", game=1, entry_count=0, move=ann.first_move()), bob.read()
    bob.ask("move", game=1, entry_count=0, move=bob.first_move()), ann.read()
    return (ann, bob) if ann.news["view"]["turn"] == 0 else (bob, ann)


def test_a_repeated_move_is_dropped(pair, server):
    mover, _ = pair
    request = {"game": 1, "entry_count": 2, "move": mover.first_move()}
    assert mover.ask("move", **request)["events"][0]["type"] == "cards_played"
    assert mover.ask("move", **request)["events"] == []
    assert server.record().entry_count == 3


def test_the_seat_comes_from_the_token_alone(pair, visit):
    mover, other = pair
    request = {"game": 1, "entry_count": 2, "move": mover.first_move(), "seat": mover.news["seat"]}
    assert other.ask("move", **request) == {"error": "It is not your turn."}
    stranger = visit("guessé")
    assert (stranger.news["seat"], stranger.news["view"]["hand"]) == (None, [])
    assert "cannot" in stranger.ask("move", **request)["error"]
    assert "no seat left" in stranger.ask("join", name="Cy")["error"]


def test_a_restart_resumes_and_the_loser_deals_next(pair, visit, server):
    _, other = pair
    server.stop()
    server.start()
    back = visit(other.token)
    assert back.news["view"] == other.news["view"]
    assert "not over" in back.ask("deal", game=1)["error"]
    assert back.ask("resign", game=1)["view"]["loser"] == back.news["seat"]
    assert back.ask("deal", game=1)["view"]["dealer"] == back.news["seat"]
    assert back.ask("deal", game=1)["game"] == 2


def test_nonsense_gets_an_error_and_the_table_goes_on(pair, visit):
    mover, _ = pair
    for junk in ["", "[" * 5000, "[]", '{"do": []}', b"\xff"]:
        mover.socket.send(junk)
        assert "error" in mover.read()
    assert "Unknown type" in mover.ask("move", game=1, entry_count=2, move={"type": "x"})["error"]
    with pytest.raises(ConnectionClosedError, match="4404"):
        visit(table="0" * 16)


@pytest.mark.parametrize(
    ("size", "rules", "words"),
    [(9, b"{}", "2 to 5 players"), (2, b'{"decks": 9}', "1 to 4"), (2, b" " * 20_000, "too long")],
    ids=["seats", "decks", "size"],
)
def test_a_bad_table_is_refused(server, size, rules, words):
    with pytest.raises(urllib.error.HTTPError) as caught:
        DIRECT.open(f"{server.url}/tables/{size}", rules)
    with caught.value as response:
        assert words in json.load(response)["error"]
