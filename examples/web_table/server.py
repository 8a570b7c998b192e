"""An online table. Start it, open the address that it prints, and send friends the link."""

import argparse
import asyncio
import contextlib
import json
import secrets
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect
from table import RequestError, Table

import shithead as sh
from shithead import codec

LARGEST_MESSAGE = 16_384
NO_SUCH_TABLE = 4404

Outbox = asyncio.Queue[dict[str, object]]


class Room:
    """A table, the browsers that are connected to it, and its bots' pace."""

    def __init__(self, table: Table, path: Path, bot_delay: float) -> None:
        self.table, self.path, self.bot_delay = table, path, bot_delay
        self.seats: dict[Outbox, int | None] = {}
        self.bots: asyncio.Task[None] | None = None

    def handle(self, outbox: Outbox, request: dict[str, object]) -> None:
        # The seat comes from this connection's token, never from the request.
        seat = self.seats.get(outbox)
        match request:
            case {"do": "hello", "token": str(token)}:
                self.seats[outbox] = seat = self.table.seat_of(token)
                outbox.put_nowait(self.table.news_for(seat, ()))
            case {"do": "join", "name": str(name)} if seat is None:
                token = self.table.join(name)
                self.seats[outbox] = self.table.seat_of(token)
                outbox.put_nowait({"token": token})
                self.publish(())
            case {"do": "deal" | "move" | "resign"} if seat is not None:
                self.publish(self.table.act(seat, request))
            case _:
                raise RequestError("You cannot do that here.")
        if self.bots is None or self.bots.done():
            self.bots = asyncio.create_task(self.run_bots())

    def publish(self, events: tuple[sh.Event, ...]) -> None:
        self.table.save(self.path)  # first, so that nobody sees what a restart would forget
        for outbox, seat in self.seats.items():
            outbox.put_nowait(self.table.news_for(seat, events))

    async def run_bots(self) -> None:
        while True:
            await asyncio.sleep(self.bot_delay)
            if not (events := self.table.let_a_bot_move()):
                return
            self.publish(events)


class Lobby:
    """The web handlers. Tables wait on disk until somebody asks for them."""

    def __init__(self, folder: Path, bot_delay: float) -> None:
        self.folder, self.bot_delay = folder, bot_delay
        self.rooms: dict[str, Room] = {}

    def room(self, key: str) -> Room | None:
        path = self.folder / f"{key}.json"
        if key not in self.rooms and key.isalnum() and len(key) == 16 and path.exists():
            self.rooms[key] = Room(Table.load(path), path, self.bot_delay)
        return self.rooms.get(key)

    async def options(self, _: Request) -> JSONResponse:
        presets = {name: codec.to_dict(rules) for name, rules in sh.PRESETS.items()}
        return JSONResponse({"schema": codec.schema(), "presets": presets})

    async def create(self, request: Request) -> JSONResponse:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > LARGEST_MESSAGE:
                return JSONResponse({"error": "The rules are too long."}, 413)
        try:
            table = Table(codec.loads(body, sh.RuleSet), request.path_params["size"])
            sh.deal(table.size, table.rules)  # says so if the cards do not go round
        except sh.ShitheadError as error:
            return JSONResponse({"error": str(error)}, 400)
        key = secrets.token_hex(8)
        table.save(self.folder / f"{key}.json")
        return JSONResponse({"table": key})

    async def connect(self, socket: WebSocket) -> None:
        await socket.accept()
        if (room := self.room(socket.path_params["key"])) is None:
            await socket.close(NO_SUCH_TABLE)
            return
        outbox = Outbox()
        sender = asyncio.create_task(deliver(outbox, socket))
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                try:
                    room.handle(outbox, json.loads(message.get("text") or ""))
                except (RequestError, sh.ShitheadError) as error:
                    outbox.put_nowait({"error": str(error)})
                except (ValueError, RecursionError):
                    outbox.put_nowait({"error": "That was not JSON."})
        finally:
            room.seats.pop(outbox, None)
            sender.cancel()


async def deliver(outbox: Outbox, socket: WebSocket) -> None:
    """Send one browser its news in order, without making the table wait for it."""
    with contextlib.suppress(WebSocketDisconnect):
        while True:
            await socket.send_text(json.dumps(await outbox.get()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument(
        "--data", type=Path, default=Path("web_tables"), help="where tables are saved"
    )
    parser.add_argument("--bot-delay", type=float, default=0.9, help="seconds before a bot moves")
    options = parser.parse_args()
    options.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    lobby = Lobby(options.data, options.bot_delay)
    routes = [
        Route("/options", lobby.options),
        Route("/tables/{size:int}", lobby.create, methods=["POST"]),
        WebSocketRoute("/tables/{key}", lobby.connect),
        Mount("/", StaticFiles(directory=Path(__file__).parent / "page", html=True)),
    ]
    uvicorn.run(
        Starlette(routes=routes), host="127.0.0.1", port=options.port, ws_max_size=LARGEST_MESSAGE
    )


if __name__ == "__main__":
    main()
