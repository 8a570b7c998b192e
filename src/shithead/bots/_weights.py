"""The counter's weights. ``python tools/tune_counter.py`` writes this file."""

from shithead.bots._features import Features

WITH_STOCK = Features(
    worth=-2.13,
    cards=0.25,
    cards_worth=-1.40,
    wild_cards=1.41,
    burning_cards=-2.42,
    split=-2.05,
    split_worth=2.83,
    again=1.86,
    stuck=-0.63,
    stuck_burden=0.32,
    stuck_gift=-0.81,
    stuck_near_end=0.02,
    reply_worth=1.09,
    backfire=-0.73,
)

WITHOUT_STOCK = Features(
    worth=-9.97,
    cards=0.92,
    cards_worth=-1.79,
    wild_cards=2.79,
    burning_cards=0.04,
    split=-3.50,
    split_worth=4.65,
    again=1.92,
    stuck=1.78,
    stuck_burden=1.16,
    stuck_gift=0.10,
    stuck_near_end=8.78,
    reply_worth=2.22,
    backfire=-2.50,
)
