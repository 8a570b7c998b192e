import string


def places(text):
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}
