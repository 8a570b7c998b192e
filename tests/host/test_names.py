import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shithead as sh
from shithead.host import Room


def given_names(*wanted):
    room = Room(2)
    for number, name in enumerate(wanted):
        room = room.join(str(number), name)
    return [person.name for person in room.people.values()]


BLANKS = ["\u3164", "\u200c\u200d", "\u2800", "\uffa0 \u115f\u1160", "\ufe0f", "\u0301", "\0\x1b"]


@pytest.mark.parametrize("name", [None, "", " \t\n\xa0", "\u202e", "\U000e0041", "\ud800", *BLANKS])
def test_a_newcomer_needs_a_name_that_shows_something(name):
    with pytest.raises(sh.TableError, match="Give a name that the others can see"):
        Room(2).join("id", name)


@pytest.mark.parametrize(
    ("first", "second", "given"),
    [
        ("Sam", "Sam", "Sam (2)"),
        ("Sam", "sAM", "sAM (2)"),
        ("Ann", "Ann\u200c", "Ann (2)"),
        ("Ann", "A\u00adn\u3164n\ufeff", "Ann (2)"),
        ("Ann Lee", " Ann \u200b\xa0 Lee\n", "Ann Lee (2)"),
        ("José", unicodedata.normalize("NFD", "José"), "José (2)"),
        ("José", "Jose\u034f\u0301", "José (2)"),
        ("Zoé", "Zoé\u200d", "Zoé\u200d (2)"),
        ("Strauß", "STRAUSS", "STRAUSS (2)"),
        ("Ann", "\uff21nn", "\uff21nn (2)"),
        ("José", "Jose", "Jose"),
    ],
)
def test_a_name_that_looks_like_another_is_numbered(first, second, given):
    assert given_names(first, second) == [first, given]


def test_the_number_is_the_lowest_free_one():
    assert given_names("Sam", "sam (2)", "Sam", "Sam (3)")[2:] == ["Sam (3)", "Sam (3) (2)"]


def test_nobody_can_pass_for_a_bot():
    assert given_names("Bot 1", "bot  7\u200b", "Botham") == ["Bot 1 (2)", "bot 7 (2)", "Botham"]


@pytest.mark.parametrize(
    "name",
    [
        "\U0001f469\u200d\U0001f467",
        "\u2764\ufe0f",
        "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        "שרה",
        "<b>&",
        "x" * 200,
    ],
)
def test_emoji_and_other_scripts_stay_whole(name):
    assert given_names(name) == [name]


def test_what_a_terminal_would_obey_is_dropped():
    assert given_names("\x1b[2JAnn\u202e\x07") == ["[2JAnn"]


def test_a_name_is_fixed():
    room = Room(2).join("id", "Ann")
    assert room.join("id", "Anna") is room
    assert room.join("id", "") is room


def test_a_mistyped_name_is_changed_by_leaving_before_sitting():
    assert Room(2).join("id", "Anm").leave("id").join("id", "Ann").people["id"].name == "Ann"


def test_huge_names_are_tidied_or_refused():
    assert given_names("Ann" + " " * 40_000 + "Lee" + "\u200b" * 40_000) == ["Ann Lee"]
    for name in ("x" * 201, "a" + "\u0301\u0316" * 20_000):
        with pytest.raises(sh.TableError, match="at most 200 characters"):
            given_names(name)
    with pytest.raises(sh.TableError, match="can see"):
        given_names(" " * 40_000)


@given(st.text(max_size=8))
def test_any_name_is_refused_or_never_given_twice(wanted):
    try:
        (first,) = given_names(wanted)
    except sh.TableError:
        return
    assert given_names(first) == [first]
    given = given_names(wanted, wanted, unicodedata.normalize("NFD", wanted), f"{wanted}\u200c")
    assert len(set(given)) == 4
    assert all(name.endswith(")") for name in given[1:])
