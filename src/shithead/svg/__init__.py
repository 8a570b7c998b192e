"""Pictures of cards and tables, as self-contained SVG.

They hold no script, style sheet, id or link, so any number can be inlined in one page, light or
dark. A notebook displays them.

>>> from shithead import svg
>>> view = sh.view_for(sh.deal(3, seed=1), 0)
>>> svg.table(view, names=["Ann", "Bob", "Cy"])[:4]
'<svg'
"""

from shithead.svg._cards import cards
from shithead.svg._markup import Svg
from shithead.svg._table import table

__all__ = ["Svg", "cards", "table"]
