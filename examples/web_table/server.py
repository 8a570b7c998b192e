"""An online table. Start it, open the address that it prints, and send friends the link."""

import argparse
import asyncio
import contextlib
import json
import logging
import mimetypes
import re
import secrets
from pathlib import Path

import form
import protocol
import storage
import uvicorn
from opponents import LEVELS
from room import Browser, Pace, Room
from saving import write_whole
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope
from starlette.websockets import WebSocket, WebSocketDisconnect
from table import RequestError, Table

import shithead as sh
from shithead import codec

LARGEST_MESSAGE = 16_384
HEARTBEAT = 2  # seconds; a page that misses a few knows that its connection has stalled
PING = 5  # seconds; likewise for the server, whose pings a browser answers by itself
NO_SUCH_TABLE, UNREADABLE_TABLE = 4404, 4500


class Page(StaticFiles):
    """The page's files. A browser must not mix those that it has cached with newer ones."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


class Lobby:
    """The web handlers. Tables wait on disk until somebody asks for them."""

    def __init__(self, folder: Path, pace: Pace) -> None:
        self.folder, self.pace = folder, pace
        self.rooms: dict[str, Room] = {}

    def room(self, key: str) -> Room:
        key = key.lower()  # where file names ignore case, two keys would share one file
        if not re.fullmatch("[0-9a-f]{16}", key):
            raise FileNotFoundError(key)
        if key not in self.rooms:
            path = self.folder / f"{key}.json"
            self.rooms[key] = Room(storage.loads(path.read_bytes()), path, self.pace)
        return self.rooms[key]

    async def create(self, request: Request) -> JSONResponse:
        rules, size = await read_rules(request), request.path_params["size"]
        if (level := request.query_params.get("level", "normal")) not in LEVELS:
            raise RequestError(f"The bots' level must be one of: {', '.join(LEVELS)}.")
        sh.deal(size, rules)  # says so if the cards do not go round
        table = Table(rules, size, level)
        table.seats = table.next_seats(present=set())
        key = secrets.token_hex(8)
        try:
            write_whole(self.folder / f"{key}.json", storage.dumps(table))
        except OSError as error:
            logging.warning("Cannot save a new table: %s", error)
            return JSONResponse({"error": "The server cannot save a new table just now."}, 503)
        return JSONResponse({"table": key})

    async def connect(self, socket: WebSocket) -> None:
        await socket.accept()
        try:
            room = self.room(key := socket.path_params["key"])
        except FileNotFoundError:
            return await socket.close(NO_SUCH_TABLE)
        except (OSError, ValueError) as error:
            logging.warning("Cannot read table %s: %s", key, error)
            return await socket.close(UNREADABLE_TABLE)
        browser = Browser()
        sender = asyncio.create_task(deliver(browser, socket))
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                try:
                    protocol.handle(room, browser, json.loads(message.get("text") or ""))
                except (RequestError, sh.ShitheadError) as error:
                    browser.outbox.put_nowait({"error": str(error)})
                except (ValueError, RecursionError):
                    browser.outbox.put_nowait({"error": "That was not JSON."})
        finally:
            sender.cancel()
            room.disconnect(browser)


async def deliver(browser: Browser, socket: WebSocket) -> None:
    """Send a browser its messages in order, and an empty one when there has been none."""
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # it has closed meanwhile
        while True:
            try:
                async with asyncio.timeout(HEARTBEAT):
                    message = await browser.outbox.get()
            except TimeoutError:
                message = {}
            await socket.send_text(json.dumps(message))


async def read_rules(request: Request) -> sh.RuleSet:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > LARGEST_MESSAGE:
            raise RequestError("The rules are too long.")
    return codec.loads(body, sh.RuleSet)


async def options(_: Request) -> JSONResponse:
    return JSONResponse(form.choices())


async def preview(request: Request) -> JSONResponse:
    return JSONResponse(form.preview(await read_rules(request)))


async def refuse(_: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"error": str(error)}, 400)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument(
        "--data", type=Path, default=Path("web_tables"), help="where tables are saved"
    )
    parser.add_argument("--bot-delay", type=float, default=0.9, help="seconds before a bot moves")
    parser.add_argument(
        "--grace", type=float, default=15, help="seconds before a bot stands in for someone away"
    )
    parser.add_argument(
        "--idle", type=float, default=60, help="seconds before the others may replace someone idle"
    )
    given = parser.parse_args()
    given.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Windows takes these from its registry, where a script may be text/plain.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    lobby = Lobby(given.data, Pace(given.bot_delay, given.grace, given.idle))
    routes = [
        Route("/options", options),
        Route("/preview", preview, methods=["POST"]),
        Route("/tables/{size:int}", lobby.create, methods=["POST"]),
        WebSocketRoute("/tables/{key}", lobby.connect),
        Mount("/", Page(directory=Path(__file__).parent / "page", html=True)),
    ]
    refusals = dict.fromkeys([RequestError, sh.ShitheadError, ClientDisconnect], refuse)
    uvicorn.run(
        Starlette(routes=routes, exception_handlers=refusals),
        host="127.0.0.1",
        port=given.port,
        ws_max_size=LARGEST_MESSAGE,
        ws_ping_interval=PING,
        ws_ping_timeout=PING,
    )


if __name__ == "__main__":
    main()
