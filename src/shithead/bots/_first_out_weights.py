"""Weights for going out first. ``python tools/tune_counter.py`` writes this file."""

from shithead.bots._features import Features

WITH_STOCK = Features(
    worth=-7.48,
    cards=2.37,
    cards_worth=-4.91,
    wild=2.29,
    burning=-1.79,
    split=-4.01,
    split_worth=5.80,
    again=2.39,
    stuck=-2.77,
    stuck_burden=2.03,
    stuck_gift=-2.75,
    stuck_near_end=-0.40,
    reply_worth=1.57,
    backfire=-0.70,
)

WITHOUT_STOCK = Features(
    worth=-21.78,
    cards=1.78,
    cards_worth=-2.59,
    wild=6.46,
    burning=-5.07,
    split=-9.12,
    split_worth=9.23,
    again=8.98,
    stuck=2.15,
    stuck_burden=5.56,
    stuck_gift=0.09,
    stuck_near_end=15.48,
    reply_worth=6.66,
    backfire=-8.43,
)
