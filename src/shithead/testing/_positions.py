"""Makes up positions that random play from a deal would seldom reach."""

import random

import shithead as sh


def made_up_position(rules: sh.RuleSet, players: int, rng: random.Random) -> sh.GameState:
    """Return a playable position, with players in any zone."""
    deck = list(rules.deck)
    rng.shuffle(deck)
    if rng.random() < 0.7:  # gather a few ranks on top, so that sets, runs and powers are common
        common = {card.rank for card in deck[: rng.randint(1, 3)]}
        common.update(rng.sample(list(rules.powers), min(2, len(rules.powers))))
        deck.sort(key=lambda card: card.rank in common)

    def take(most: int, least: int = 0) -> list[sh.Card]:
        return [deck.pop() for _ in range(min(rng.randint(least, most), len(deck)))]

    def row(chance: float) -> list[sh.Card | None]:
        return [deck.pop() if rng.random() < chance else None for _ in range(rules.table_size)]

    def take_like(card: sh.Card | None) -> list[sh.Card]:
        if card is None or rules.stacking is sh.Stacking.OFF:
            return []
        cards = [each for each in deck if each.rank is card.rank][: rng.choice([0, 0, 1, 2])]
        for each in cards:
            deck.remove(each)
        return cards

    has_stock = rng.random() < 0.3
    pile = take(min(6, len(deck) - players * (rules.hand_size + 2 * rules.table_size)))
    hands: list[list[sh.Card]] = []
    face_up: list[list[sh.Card | None]] = []
    face_down: list[list[sh.Card | None]] = []
    for _ in range(players):
        zone = sh.Zone.HAND if has_stock else rng.choice(list(sh.Zone))
        is_nearly_out = rng.random() < 0.4
        most = min(2, rules.hand_size) if is_nearly_out else rules.hand_size
        hands.append(take(most, 1) if zone is sh.Zone.HAND else [])
        for rows, own_zone in [(face_up, sh.Zone.FACE_UP), (face_down, sh.Zone.FACE_DOWN)]:
            is_gone = zone is sh.Zone.FACE_DOWN and own_zone is sh.Zone.FACE_UP
            if is_gone or (is_nearly_out and zone is not own_zone):
                rows.append(row(0))
            else:
                rows.append(row(1.3 / rules.table_size if is_nearly_out else 0.65))
    # A game needs two players with cards, and is over if someone is out under first_out_wins.
    for seat in range(players if rules.first_out_wins else 2):
        if not any(hands[seat] + face_up[seat] + face_down[seat]):
            face_down[seat][0] = deck.pop()
    still_in = [
        seat for seat in range(players) if any(hands[seat] + face_up[seat] + face_down[seat])
    ]
    stock = take(6) if has_stock else []
    stacked = [[take_like(card) for card in row] for row in face_up]
    return sh.position(
        hands=hands,
        face_up=face_up,
        face_down=face_down,
        stacked=stacked,
        known=[hand[: rng.randint(0, len(hand))] for hand in hands],
        pile=pile,
        stock=stock,
        turn=rng.choice(still_in),
        direction=rng.choice([1, -1]),
        dealer=rng.randrange(players),
        rules=rules,
    )
