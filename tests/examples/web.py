"""The web table's server, a client without a page, and a proxy that can break."""

import contextlib
import json
import secrets
import socket
import subprocess
import sys
import threading
import time
import urllib.error
import urllib.request

import shithead as sh
from shithead import codec
from tests.helpers import ROOT, table

WEB_TABLE = ROOT / "examples" / "web_table"
PATIENCE = 60  # seconds, which only a failing test uses up
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))
NAMES = ["Ann", "Bob", "Cy", "Di"]


def eventually(condition, sleep=time.sleep):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        sleep(0.01)
    return result


def race(*hands, **keywords):
    """Three 5s lie on the pile, anyone may jump in, and the first seat is on turn."""
    rules = {"jump_in": True, "four_of_a_kind_burns": True, "decks": 2}
    return table(*hands, pile="5C 5C 5D", **rules | keywords)


class Server:
    """The web table, run as its user runs it, on a free port of the loopback address."""

    def __init__(self, folder, script=WEB_TABLE / "server.py", **seconds):
        self.folder, self.log = folder / "tables", folder / "server.log"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [sys.executable, script, "--port", str(self.port), "--data", self.folder]
        for option, value in ({"bot_delay": 0.01, "grace": 3600, "idle": 3600} | seconds).items():
            self.command.append(f"--{option.replace('_', '-')}={value}")

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log)
        eventually(self.is_listening)

    def is_listening(self):
        assert self.process.poll() is None, self.log.read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.log.read_text()

    def post(self, path, body=b"{}"):
        try:
            response = DIRECT.open(f"{self.url}/{path}", body)
        except urllib.error.HTTPError as refusal:
            response = refusal
        with response:
            return json.load(response)

    def path(self, key):
        return self.folder / f"{key}.json"

    def store(self, text):
        self.path(key := secrets.token_hex(8)).write_text(text)
        return key

    def rig(self, state, seats=None, level="normal"):
        """Store a table at this position. Ann's token is `token-of-Ann`."""
        seats = seats or NAMES[: len(state.players)]
        saved = {"rules": codec.to_dict(state.rules), "size": len(seats), "level": level}
        saved |= {"seats": seats, "game": 1, "record": codec.to_dict(sh.Record(state))}
        saved["tokens"] = {name: f"token-of-{name}" for name in seats if name in NAMES}
        return self.store(json.dumps(saved))

    def saved(self, key):
        return json.loads(self.path(key).read_bytes())

    def record(self, key):
        return codec.from_dict(self.saved(key)["record"], sh.Record)


class Client:
    """Speaks the page's protocol. `heard` has every message but the empty heartbeats."""

    def __init__(self, connection):
        self.socket, self.heard, self.news = connection, [], {}

    def read(self):
        while not (message := json.loads(self.socket.recv(timeout=PATIENCE))):
            pass
        self.heard.append(message)
        if "token" in message:
            self.token = message["token"]
            return self.read()
        if "names" in message:
            self.news = message
        return message

    def send(self, do, **fields):
        seen = {key: self.news.get(key) for key in ("game", "entry_count")}
        self.socket.send(json.dumps({"do": do, **seen, **fields}))

    def catch_up(self):
        """Read all that the server has for this client so far."""
        self.socket.send("?")
        while self.read() != {"error": "That was not JSON."}:
            pass
        self.heard.pop()
        return self.news

    def ask(self, do, **fields):
        self.catch_up()
        self.send(do, **fields)
        return self.read()

    def move(self, text, **fields):
        return self.ask("move", move=codec.to_dict(sh.parse_move(text)), **fields)

    def until(self, condition):
        eventually(lambda: condition(self.catch_up()))
        return self.news

    def person(self, name):
        return next(each for each in self.news["people"] if each["name"] == name)


class Proxy:
    """Passes connections on the loopback address on to the test's own server."""

    def __init__(self, server):
        self.target, self.sockets = ("127.0.0.1", server.port), []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.flowing, self.is_down = threading.Event(), False
        self.flowing.set()
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                near, _ = self.listener.accept()
                if self.is_down:
                    near.close()
                    continue
                far = socket.create_connection(self.target)
                self.sockets += [near, far]
                for pair in [(near, far), (far, near)]:
                    threading.Thread(target=self.pump, args=pair, daemon=True).start()

    def pump(self, source, target):
        with contextlib.suppress(OSError):
            while (data := source.recv(65536), self.flowing.wait())[0]:
                target.sendall(data)
            target.shutdown(socket.SHUT_WR)

    def stall(self):
        self.flowing.clear()

    def drop(self):
        self.is_down = True
        for each in self.sockets:
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def mend(self):
        self.is_down = False
        self.flowing.set()

    def close(self):
        self.sockets.append(self.listener)
        self.drop()
        self.flowing.set()
        for each in self.sockets:
            each.close()
