import json
import socket
import subprocess
import sys
import time

import pytest

import shithead as sh
from shithead import codec
from tests.helpers import ROOT


class Server:
    """The web table, run as its user runs it, on a free port of the loopback address."""

    def __init__(self, folder):
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        script = ROOT / "examples" / "web_table" / "server.py"
        options = ["--port", str(self.port), "--data", self.folder, "--bot-delay", "0.01"]
        self.process = subprocess.Popen([sys.executable, script, *options])
        for _ in range(300):
            try:
                return socket.create_connection(("127.0.0.1", self.port)).close()
            except OSError:
                time.sleep(0.1)
        raise TimeoutError("the server did not start")

    def stop(self):
        self.process.kill()
        self.process.wait()

    def record(self):
        (path,) = self.folder.glob("*.json")
        return codec.from_dict(json.loads(path.read_bytes())["record"], sh.Record)


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    server.start()
    yield server
    server.stop()
