"""The counter's weights. ``python tools/tune_counter.py`` writes this file."""

from shithead.bots._features import Features

WITH_STOCK = Features(
    worth=-7.20,
    cards=1.98,
    cards_worth=-3.66,
    wild=4.65,
    burning=-3.92,
    split=-1.93,
    split_worth=3.68,
    again=1.46,
    stuck=-1.25,
    stuck_burden=1.04,
    stuck_gift=-1.92,
    stuck_near_end=0.01,
    reply_worth=1.03,
    backfire=-0.91,
)

WITHOUT_STOCK = Features(
    worth=-17.91,
    cards=2.32,
    cards_worth=-5.49,
    wild=4.79,
    burning=-3.16,
    split=-6.49,
    split_worth=7.66,
    again=7.31,
    stuck=-0.62,
    stuck_burden=6.48,
    stuck_gift=-0.07,
    stuck_near_end=15.99,
    reply_worth=6.28,
    backfire=-8.86,
)
