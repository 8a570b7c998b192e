"""Makes a user's text, such as a name, safe to show inside a sentence."""

import unicodedata

# Controls, surrogates and line breaks; then marks that reorder text, and two that XML forbids.
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_UNSAFE_CHARACTERS = "\u202a\u202b\u202c\u202d\u202e\ufffe\uffff"

# An isolate is a pair of invisible marks. The text between them cannot reorder its neighbours.
_OPENING_MARKS, _CLOSING_MARK = "\u2066\u2067\u2068", "\u2069"
_FIRST_STRONG_ISOLATE = "\u2068"  # takes its direction from the first letter
_RIGHT_TO_LEFT_CLASSES = ("R", "AL", "AN")


def shown(text: str) -> str:
    """Return the text made harmless, and in an isolate if any of it runs from right to left."""
    text = harmless(text)
    depth = 0
    for letter in text:
        depth += _change_of_depth(letter)
        if not depth and unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT_CLASSES:
            return f"{_FIRST_STRONG_ISOLATE}{text}{_CLOSING_MARK}"
    return text


def harmless(text: str) -> str:
    """Replace whatever a terminal or a parser would obey instead of showing.

    Isolates stay, and any that is left open is closed.
    """
    letters, depth = [], 0
    for letter in text:
        is_unsafe = (
            letter in _UNSAFE_CHARACTERS or unicodedata.category(letter) in _UNSAFE_CATEGORIES
        )
        if is_unsafe or (letter == _CLOSING_MARK and not depth):
            letter = "\ufffd"
        depth += _change_of_depth(letter)
        letters.append(letter)
    return "".join(letters) + _CLOSING_MARK * depth


def on_one_line(text: str) -> str:
    """Join the lines of a sentence that was wrapped in its source."""
    if "\n" not in text:
        return text
    return " ".join(line.strip() for line in text.split("\n") if line.strip())


def _change_of_depth(letter: str) -> int:
    return (letter in _OPENING_MARKS) - (letter == _CLOSING_MARK)
