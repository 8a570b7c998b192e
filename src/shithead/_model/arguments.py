"""Checks on the Python types of arguments."""

import operator
from typing import SupportsIndex


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    """Name only the value's type: the value itself may be a state, with its secrets."""
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}.")


def check_type(name: str, value: object, expected: type) -> None:
    """Raise a ``TypeError`` unless the argument is an instance of ``expected``."""
    if not isinstance(value, expected):
        raise wrong_type(name, f"a {expected.__name__}", value)


def whole_number(name: str, value: object) -> int:
    """Return a plain ``int``. NumPy's integers will do; a ``bool`` will not."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise wrong_type(name, "an int", value)
    return int(operator.index(value))
