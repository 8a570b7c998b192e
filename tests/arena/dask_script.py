"""A user's script: its custom rules and its error exist only in ``__main__``."""

from distributed import Client, LocalCluster

import shithead as sh
from shithead.arena import simulate
from shithead.bots import greedy_bot


class HouseError(Exception):
    pass


def no_burning_lead(view, cards):
    burns = sh.Power.BURN in RULES.powers_of(cards[0].rank)
    return False if burns and not view.pile else None


def refuses(view, cards):
    raise HouseError


def finds_nothing(view, cards):
    return next(iter([]))


def under(allows):
    return sh.RuleSet(custom=[sh.CustomRule("ours", "Our rule.", allows=allows)])


def play(rules, executor=None):
    return simulate([greedy_bot] * 2, 4, rules, seed=1, max_moves=300, executor=executor)


RULES = under(no_burning_lead)

if __name__ == "__main__":
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, **local) as cluster, Client(cluster) as client:
        executor = client.get_executor()
        print(play(RULES, executor) == play(RULES) != play(under(None)))
        try:
            play(under(refuses), executor)
        except HouseError:
            print("caught")
        try:
            play(under(finds_nothing), executor)
        except StopIteration:
            print("stopped")
