"""Sentences for a rule set."""

from collections.abc import Iterator
from typing import assert_never

from shithead import PRESETS, FirstPlayer, Power, Rank, RuleSet
from shithead._model.cards.labels import rank_name
from shithead._model.messages.wording import Row, Text, Wording, phrase, plural

# Said when an option is not as in the standard game. Options for ranks show in their powers.
_HOUSE_RULES = {
    "six_card_deal": phrase("The face-up cards are dealt to the hand, and laid out from there."),
    "four_of_a_kind_burns": phrase("Four of a kind in a row burn the pile."),
    "runs_ignore_invisible": phrase("Invisible cards do not break four of a kind."),
    "jump_in": phrase("Where four of a kind burn the pile, anyone may complete them out of turn."),
    "follow_up": phrase("After playing, you may add equal cards until somebody else moves."),
    "skips_accumulate": phrase("A set of skipping cards skips only one player."),
    "voluntary_pickup": phrase("You may pick up the pile even when you could play."),
    "pickup_takes_face_up": phrase("Face-up cards stay on the table when you pick up."),
    "hand_joins_face_up": phrase("Your last hand cards may be played with equal face-up cards."),
    "stock_gamble": phrase("You may gamble: play the stock's top card blind."),
}


def rule_lines(rules: RuleSet) -> Iterator[Wording]:
    """Yield the rules as a player is told them, a line for each."""
    yield Row([_decks(rules), _deal(rules)])
    yield _who_starts(rules.first_player)
    yield phrase(
        "Play one or more cards of one rank, equal to the pile or higher, and refill your hand."
    )
    yield phrase("If you cannot play, pick up the pile.")
    for rank in sorted(rules._chart.ranks):
        if sentences := list(_power_sentences(rank, rules._chart.powers[rank])):
            yield Row(sentences)
    for option, sentence in _HOUSE_RULES.items():
        if getattr(rules, option) != getattr(PRESETS["standard"], option):
            yield sentence
    yield from (Text(rule.description) for rule in rules.custom)
    yield phrase("Play your hand, then your face-up cards, then the rest blind.")
    if rules.pickup_takes_face_up:
        yield phrase("On face-up cards you may always pick up, but must take one of them along.")
    yield phrase("The last player with cards is the loser.")


def _decks(rules: RuleSet) -> Text:
    if rules.jokers:
        return plural(
            "{count} deck with jokers, for up to {players} players.",
            "{count} decks with jokers, for up to {players} players.",
            rules.decks,
            players=rules.max_players,
        )
    return plural(
        "{count} deck, for up to {players} players.",
        "{count} decks, for up to {players} players.",
        rules.decks,
        players=rules.max_players,
    )


def _deal(rules: RuleSet) -> Text:
    return phrase(
        "Each has {hand} in hand, {table} face-up and {table} face-down.",
        hand=rules.hand_size,
        table=rules.table_size,
    )


def _who_starts(first_player: FirstPlayer) -> Text:
    match first_player:
        case FirstPlayer.FACE_UP_THEN_HAND:
            return phrase("The lowest card from 3 up starts, a face-up one before one in hand.")
        case FirstPlayer.HAND:
            return phrase(
                "The lowest card in hand from 3 up starts, unless it goes on higher ones."
            )
        case FirstPlayer.FACE_UP:
            return phrase("The lowest face-up card from 3 up starts.")
        case FirstPlayer.DEALERS_LEFT:
            return phrase("The player on the dealer's left starts.")
        case _:
            assert_never(first_player)


def _power_sentences(rank: Rank, powers: Power) -> Iterator[Text]:
    name = rank_name(rank)
    sentences = {
        Power.ANYTIME: phrase("The {rank} goes on anything.", rank=name),
        Power.IGNORES_HIGHER: phrase(
            "The {rank} goes on anything, unless a lower card is asked for.", rank=name
        ),
        Power.IGNORES_LOWER: phrase(
            "The {rank} goes on anything, unless a higher card is asked for.", rank=name
        ),
        Power.RESET: phrase("The {rank} lets anything follow.", rank=name),
        Power.LOWER: phrase("The {rank} must be followed by an equal or lower card.", rank=name),
        Power.INVISIBLE: phrase("The {rank} is invisible: the card beneath counts.", rank=name),
        Power.BURN: phrase("The {rank} burns the pile.", rank=name),
        Power.SKIP: phrase("The {rank} skips a player.", rank=name),
        Power.REVERSE: phrase("The {rank} reverses the direction of play.", rank=name),
        Power.AGAIN: phrase("The {rank} gives another turn.", rank=name),
        Power.ATTACK: phrase(
            "The {rank} attacks: no other rank may follow, whatever its powers, and at a pickup "
            "it is burned.",
            rank=name,
        ),
        Power.AIM: phrase("The {rank} lets you name who moves next.", rank=name),
        Power.CALL: phrase("The {rank} lets you call higher or lower.", rank=name),
    }
    for power, sentence in sentences.items():
        if power in powers:
            powers &= ~power
            yield sentence
