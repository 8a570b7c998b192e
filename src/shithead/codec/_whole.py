"""The values that are stored as a whole document, with a format number."""

from collections.abc import Mapping
from typing import TypeAlias

from shithead import GameState, Record, View
from shithead.codec._documents import RecordDocument, StateDocument, ViewDocument
from shithead.codec._room_documents import RoomDocument, UpdateDocument
from shithead.host import Room, Update

Document: TypeAlias = StateDocument | ViewDocument | RecordDocument | RoomDocument | UpdateDocument

DOCUMENTS: Mapping[type, type[Document]] = {
    GameState: StateDocument,
    View: ViewDocument,
    Record: RecordDocument,
    Room: RoomDocument,
    Update: UpdateDocument,
}
