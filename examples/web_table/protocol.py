"""What a browser may ask. Who is asking comes from its connection, never from the request."""

import secrets

from clicks import pick
from news import Message
from opponents import LEVELS
from room import Browser, Room
from table import RequestError, Table

import shithead as sh
from shithead import codec


def handle(room: Room, browser: Browser, request: Message) -> None:
    """Do what is asked, or raise an error whose text is for this player alone."""
    table, name = room.table, browser.name
    match request:
        case {"do": "hello", "token": str(token)} if browser not in room.browsers:
            greet(room, browser, token, str(request.get("remembered", "")).split())
            return
        case _ if browser not in room.browsers:
            raise RequestError("Say hello first.")
        case {"do": "pick" | "play" | "move" | "resign"} if table.seat_of(name) is not None:
            play(room, browser, request)
            return
        case {"do": "join", "name": str(wanted)}:
            token = table.tokens[name] if name else secrets.token_urlsafe()
            name = name or table.free_name(wanted, room.present)
            table.join(name, token, room.present)
            browser.name = name
            browser.outbox.put_nowait({"token": token})
        case {"do": "leave"} if name:
            table.leave(name, room.present)
        case {"do": "replace", "name": str(other)} if name in room.present and other in room.idle:
            table.leave(other, room.present)
        case {"do": "deal"} if name and name in room.present:
            if request.get("game") == table.game:
                table.ask_for_deal(name)
        case {"do": "level", "level": str(level)} if level in LEVELS:
            if name is None or name != table.host(room.present):
                raise RequestError("The host picks the bots' level.")
            table.level = level
        case _:
            raise RequestError("You cannot do that here.")
    room.publish()


def greet(room: Room, browser: Browser, token: str, remembered: list[str]) -> None:
    """Know a tab by its own token. A new tab gets a seat of that browser, a free one if it can."""
    known = filter(None, map(room.table.owner_of, remembered))
    spare = min(known, key=lambda name: name in room.connected, default=None)
    browser.name = room.table.owner_of(token) or spare
    room.browsers.add(browser)
    if browser.name:
        browser.outbox.put_nowait({"token": room.table.tokens[browser.name]})
        room.publish()
    else:
        room.tell(browser)


def play(room: Room, browser: Browser, request: Message) -> None:
    table = room.table
    if table.record is None or (seat := table.seat_of(browser.name)) is None:
        raise RequestError("The cards have not been dealt yet.")
    view = sh.view_for(table.record.state, seat)
    late = too_late(table, seat, request)
    match request:
        case {"do": "pick", "cards": list(codes)}:
            picked = pick(view, codes)
            refused = bool(codes) and len(codes) - 1 not in picked.kept
            objection = (picked.objection if late is None else late) if refused else ""
            reply = {"cards": codes, "kept": picked.kept, "addable": picked.addable}
            browser.outbox.put_nowait(
                {"picked": reply | {"complete": bool(picked.move), "objection": objection}}
            )
        case {"do": "resign"} if request.get("game") == table.game:
            room.make(sh.Resigned(seat))
        case _ if late:
            raise RequestError(late)
        case _ if late is not None:
            room.tell(browser)
        case {"do": "play", "cards": list(codes)}:
            if (picked := pick(view, codes)).move is None:
                raise RequestError(picked.objection)
            room.make(sh.Moved(seat, picked.move))
        case {"do": "move", "move": data}:
            # Nobody may hear of a Wait: it would say that this seat could have cut in.
            if not isinstance(move := codec.from_dict(data, sh.Move), sh.Wait):
                room.make(sh.Moved(seat, move))
        case _:
            raise RequestError("You cannot do that here.")


def too_late(table: Table, seat: int, request: Message) -> str | None:
    """Say who got in before a request. It is ``""`` for a mere repeat, ``None`` if in time."""
    assert table.record
    seen = request.get("entry_count")
    if request.get("game") != table.game or not isinstance(seen, int):
        return ""
    # In set-up everyone moves at once, so counts go stale; there a repeat is refused anyway.
    if seen == table.record.entry_count or table.record.state.phase is sh.Phase.SETUP:
        return None
    since = [each for each in table.record.entries[seen:] if not isinstance(each, sh.Edited)]
    if not since or any(entry.seat == seat for entry in since):
        return ""
    deed = "moved" if isinstance(since[0], sh.Moved) else "resigned"
    return f"Too late: {table.seats[since[0].seat]} {deed} first."
