"""What a graphical table needs beyond a view: cards to animate, and cards to click."""

from shithead.ui._movements import movements
from shithead.ui._selection import Selection, selection

__all__ = ["Selection", "movements", "selection"]
