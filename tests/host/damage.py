"""Every small way to damage a JSON document."""

import copy

REMOVED = object()
WRONG = [
    REMOVED,
    None,
    True,
    -1,
    0,
    7,
    1.5,
    float("nan"),
    10**30,
    "",
    "Bot 9",
    "left",
    [],
    [[]],
    {},
]


def paths(data, skipping=()):
    """List the path of every value, without looking inside the skipped keys."""
    found = []
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            inner = [] if key in skipping else paths(value, skipping)
            found += [(key,), *((key, *path) for path in inner)]
    return found


def damaged(data, path, value):
    key, *rest = path
    data = copy.copy(data)
    if rest:
        data[key] = damaged(data[key], rest, value)
    elif value is REMOVED:
        del data[key]
    else:
        data[key] = value
    return data
