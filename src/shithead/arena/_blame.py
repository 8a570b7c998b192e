"""Says who broke a game: a bot or a custom rule."""

from shithead import CustomRule, ShitheadError, TableError
from shithead.bots import Bot

_LONGEST_NAME = 64


class BotError(ShitheadError):
    """A bot raised an error or made an illegal move. The message says how to replay the game."""

    bot: str
    """The bot's name."""
    seat: int
    """Where it sat."""
    seed: str
    """The ``seed`` for :func:`play_out`; after :func:`simulate`, also that of the deal."""
    dealer: int
    """The seat that dealt."""
    seating: tuple[int, ...]
    """For each seat, the index in ``bots`` of the bot that sat there."""

    def __init__(
        self, message: str, bot: str, seat: int, seed: str, dealer: int, seating: tuple[int, ...]
    ) -> None:
        super().__init__(message)
        self.bot = bot
        self.seat = seat
        self.seed = seed
        self.dealer = dealer
        self.seating = seating

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.bot, self.seat, self.seed, self.dealer, self.seating)


def blame_rule(rule: CustomRule, error: BaseException, number: int, replay: str) -> None:
    """Note on a rule's own error where it came from. If it would end the program, raise instead."""
    note = f"The custom rule {rule.name!r} failed at move {number}.\nTo replay the game: {replay}"
    if not isinstance(error, Exception):
        raise TableError(f"{summary(error)}\n{note}") from error
    error.add_note(note)


def summary(error: BaseException) -> str:
    """Return an error's type and text."""
    try:
        return f"{type(error).__name__}: {error}"
    except Exception:  # its __str__ is broken too
        return type(error).__name__


def name_of(bot: Bot) -> str:
    """Return a function's name, or an object's own description, or else its class's name."""
    inner = getattr(bot, "func", bot)  # a functools.partial
    name = str(getattr(inner, "__name__", inner))
    return name if len(name) <= _LONGEST_NAME and " at 0x" not in name else type(inner).__name__
