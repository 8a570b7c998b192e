"""What the bots do in the stacking round."""

from shithead import RuleSet, Stack
from shithead.bots._ranks import guide_to

# The card that is drawn in a stacked card's place is worth about this much.
_USUAL_WORTH = 0.5
_GAIN_ON_ONES_OWN = 0.1


def gain_from(stack: Stack, seat: int, rules: RuleSet) -> float:
    """Say how much better a stack is than ending the turn.

    A card on one's own row costs no turn, since it goes with its set. Others get only poor cards.
    """
    if stack.target == seat:
        return _GAIN_ON_ONES_OWN
    return _USUAL_WORTH - guide_to(rules).worth[stack.card.rank]
