"""Finds the catalogue for a ``language`` argument."""

import functools
import gettext
import re
from importlib import resources

from shithead._model.messages.arguments import wrong_type
from shithead._model.messages.errors import ParseError
from shithead._model.messages.wording import listed, quoted

_CATALOGUES = resources.files("shithead") / "locale"


def shipped_languages() -> list[str]:
    """Return the codes that can be asked for. English needs no catalogue."""
    return ["en", *sorted(each.name for each in _CATALOGUES.iterdir() if each.is_dir())]


def catalogue_for(language: str | gettext.NullTranslations | None) -> gettext.NullTranslations:
    """Return the catalogue that is meant. A code may have a region, as ``de-AT`` has."""
    if isinstance(language, gettext.NullTranslations):
        return language
    if language is not None and not isinstance(language, str):
        raise wrong_type("language", "a code such as 'de', or a gettext catalogue", language)
    return _shipped("en" if language is None else language)


@functools.lru_cache(maxsize=32)
def _shipped(language: str) -> gettext.NullTranslations:
    codes = {code.lower(): code for code in shipped_languages()}
    parts = re.split("[-_.@]", language.strip().lower())
    code = codes.get("_".join(parts[:2])) or codes.get(parts[0])
    if code is None:
        raise ParseError(
            f"There is no catalogue for the language {quoted(language)}: "
            f"use {listed(codes.values(), 'or')}."
        )
    if code == "en":
        return gettext.NullTranslations()
    with (_CATALOGUES / code / "LC_MESSAGES" / "shithead.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
