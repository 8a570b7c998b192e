"""One game between bots."""

import hashlib
import random
from collections.abc import Iterator, Sequence

from shithead import GameState, Moved, Record, ShitheadError, TableError, apply_move, view_for
from shithead._engine.starting.dealing import seed_text
from shithead._model.arguments import check_type, whole_number, wrong_type
from shithead.bots import Bot

DEFAULT_MAX_MOVES = 10_000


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


def play_out(
    state: GameState,
    bots: Sequence[Bot],
    *,
    seed: int | str | None = None,
    max_moves: int = DEFAULT_MAX_MOVES,
) -> Record:
    """Let bots play on from a state, and return the record.

    A game need not end: if ``record.state.is_over`` is false, it was stopped at ``max_moves``.

    >>> from shithead.arena import play_out
    >>> from shithead.bots import greedy_bot
    >>> play_out(sh.deal(3, seed=1), [greedy_bot] * 3, seed=1).state.is_over
    True

    :param bots: one a seat.
    :param seed: fixes the bots' generators, of which each seat has its own.
    :raises BotError: if a bot raises or plays illegally.
    """
    check_type("state", state, GameState)
    check_bots(bots)
    if len(bots) != len(state.players):
        raise TableError(f"Give one bot a seat: {len(state.players)}, not {len(bots)}.")
    key = seed_text(seed)
    max_moves = checked_count("max_moves", max_moves)
    replay = f"play_out(state, bots, seed={key!r}, max_moves={max_moves})"
    seating = tuple(range(len(bots)))
    turns = bot_turns(state, bots, seating, key, max_moves, replay)
    record = Record(state)
    for entry, after in turns:
        record = record._adding(entry, after)  # bot_turns has made the move already
    return record


def bot_turns(
    state: GameState,
    bots: Sequence[Bot],
    seating: tuple[int, ...],
    seed: str,
    max_moves: int,
    replay: str,
) -> Iterator[tuple[Moved, GameState]]:
    """Yield each move and the state after it. ``replay`` is the call that repeats the game."""
    generators = [generator(f"{seed}/bot/{seat}") for seat in range(len(seating))]
    for number in range(1, max_moves + 1):
        if state.is_over:
            return
        seat = state.turn
        bot = bots[seating[seat]]
        deed = "raised"
        try:
            move = bot(view_for(state, seat), generators[seat])
            deed = "made an illegal move:"
            state = apply_move(state, move)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # sys.exit() too
            message = (
                f"{name_of(bot)} in seat {seat}, at move {number}, {deed} "
                f"{_summary(error)}\nTo replay the game: {replay}"
            )
            raise BotError(message, name_of(bot), seat, seed, state.dealer, seating) from error
        yield Moved(seat, move), state


def _summary(error: BaseException) -> str:
    try:
        return f"{type(error).__name__}: {error}"
    except Exception:  # its __str__ is broken too
        return type(error).__name__


def generator(seed: str) -> random.Random:
    """Return a generator that is the same in every process, and does not give its seed away."""
    # What Random is seeded with can be worked out from its state, and this seed also deals.
    digest = hashlib.sha256(seed.encode(errors="surrogatepass")).digest()
    return random.Random(int.from_bytes(digest))


def name_of(bot: Bot) -> str:
    """Return a function's name, or an object's own description, or else its class's name."""
    inner = getattr(bot, "func", bot)  # a functools.partial
    name = str(getattr(inner, "__name__", inner))
    return name if len(name) <= 40 and " at 0x" not in name else type(inner).__name__


def check_bots(bots: Sequence[Bot]) -> None:
    """Raise a ``TypeError`` unless this is a list of bots."""
    if not isinstance(bots, Sequence):
        raise wrong_type("bots", "a list with one bot a seat", bots)
    for bot in bots:
        if not callable(bot) or isinstance(bot, type):
            raise wrong_type("A bot", "a function, or an instance such as SearchBot()", bot)


def checked_count(name: str, value: int) -> int:
    """Return a count that is not negative."""
    if (count := whole_number(name, value)) < 0:
        raise TableError(f"{name} must be 0 or more, not {count}.")
    return count
