"""The web table's files: old ones, damaged ones, and ones that cannot be written."""

import json

import pytest
from websockets.exceptions import ConnectionClosedError

import shithead as sh
from shithead import codec
from tests.examples.web import Server
from tests.helpers import DATA, table


@pytest.fixture
def server(patient_server):
    return patient_server


def old_table(name):
    return (DATA / "web-tables-0.1.0" / f"{name}.json").read_text()


def test_a_restart_resumes_and_the_loser_deals_next(tmp_path, visit):
    with Server(tmp_path) as server:
        key = server.rig(table("4C 9D", "5C"))
        before = visit(server, key, "Ann").move("play 4C")
        server.stop()
        server.start()
        ann, bob = visit(server, key, "Ann"), visit(server, key, "Bob")
        assert (ann.news["view"], ann.news["story"]) == (before["view"], before["story"])
        assert ann.ask("resign")["view"]["loser"] == 0
        ann.ask("deal")
        assert bob.ask("deal")["view"]["dealer"] == 0


def test_an_undealt_table_of_the_first_release_opens(server, visit):
    bob = visit(server, server.store(old_table("undealt")), "Bob")
    news = bob.ask("deal")
    assert (news["names"], news["seat"], news["game"]) == (["Ann", "Bob", "Bot 2"], 1, 1)


def test_a_game_of_the_first_release_goes_on(server, visit):
    key = server.store(old_table("playing"))
    record = server.record(key)
    bob = visit(server, key, "Bob")
    assert bob.news["view"] == codec.to_dict(sh.view_for(record.state, 1))
    assert server.path(key).read_text() == old_table("playing")
    bob.move(str(move := sh.legal_moves(record.state)[0]))
    assert server.record(key).entries[:21] == (*record.entries, sh.Moved(1, move))


def test_a_finished_game_of_the_first_release_counts_in_the_score(server, visit):
    key = server.store(old_table("over"))
    ann, bob = visit(server, key, "Ann"), visit(server, key, "Bob")
    assert len(ann.news["story"]) > 100
    ann.ask("deal")
    assert bob.ask("deal")["view"]["dealer"] == 2
    assert (bob.person("Ann")["won"], bob.person("Bot 2")["lost"]) == (1, 1)


def test_a_failed_save_stops_nobody_and_is_tried_again(server, visit):
    key = server.rig(table("4C 9D", "5C KD", "6C AS"), ["Ann", "Bot 1", "Bob"])
    ann, bob = visit(server, key, "Ann"), visit(server, key, "Bob")
    server.path(key).chmod(0o400)
    ann.move("play 4C")
    for client in (ann, bob):
        assert "cannot save" in client.until(lambda news: news["entry_count"] == 2)["trouble"]
    assert server.record(key).entry_count == 0
    server.path(key).chmod(0o600)
    bob.until(lambda news: not news["trouble"])
    assert server.record(key).entry_count == 2


def test_a_table_that_cannot_be_saved_is_not_opened(tmp_path):
    with Server(tmp_path) as server:
        server.folder.rmdir()
        assert "cannot save" in server.post("tables/2")["error"]


@pytest.mark.parametrize(
    "damage",
    [
        *["", "{", "[]", "7", "null", "{}", "[" * 100_000, old_table("playing")[:-9]],
        *[{"people": 3}, {"people": ["Ann"], "tokens": []}, {"tokens": 5}, {"record": {}}],
        *[{"rules": []}, {"size": 99}, {"seats": ["Ann"]}, {"level": "x"}, {"results": [[]]}],
    ],
    ids=lambda damage: str(damage)[:20],
)
def test_a_damaged_file_is_reported_and_left_alone(server, visit, damage):
    if isinstance(damage, dict):
        damage = json.dumps(server.saved(server.rig(table("4C", "5C"))) | damage)
    key = server.store(damage)
    with pytest.raises(ConnectionClosedError, match="4500"):
        visit(server, key)
    assert server.path(key).read_text() == damage
