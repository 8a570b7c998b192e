"""The counter's weights. ``python tools/tune_counter.py`` writes this file."""

from shithead.bots._features import Features

WITH_STOCK = Features(
    worth=-6.40,
    cards=1.74,
    cards_worth=-4.48,
    wild=3.29,
    burning=-1.49,
    split=-3.24,
    split_worth=3.38,
    again=2.19,
    stuck=-2.69,
    stuck_burden=1.65,
    stuck_gift=-2.93,
    stuck_near_end=-0.34,
    reply_worth=1.20,
    backfire=-0.70,
)

WITHOUT_STOCK = Features(
    worth=-19.43,
    cards=1.45,
    cards_worth=-4.04,
    wild=6.15,
    burning=-5.09,
    split=-6.30,
    split_worth=7.17,
    again=8.91,
    stuck=2.34,
    stuck_burden=5.08,
    stuck_gift=1.09,
    stuck_near_end=14.59,
    reply_worth=7.18,
    backfire=-8.43,
)
