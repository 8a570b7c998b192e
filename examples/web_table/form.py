"""What the form for a new table needs to know about rules, so that it holds none itself."""

from opponents import LEVELS

import shithead as sh
from shithead import codec
from shithead.text import describe


def choices() -> dict[str, object]:
    """Return the options, the presets, the bots' levels, and the ranks that each option changes."""
    standard = sh.RuleSet()
    schema = codec.schema()
    changes = {}
    for option, value in codec.to_dict(standard).items():
        if isinstance(value, bool):
            other = codec.from_dict({option: not value}, sh.RuleSet)
            ranks = [rank for rank in sh.Rank if other.powers_of(rank) != standard.powers_of(rank)]
            changes[option] = list(map(str, ranks))
    presets = {name: codec.to_dict(rules) for name, rules in sh.PRESETS.items()}
    return {"schema": schema, "presets": presets, "levels": list(LEVELS), "changes": changes}


def preview(rules: sh.RuleSet) -> dict[str, object]:
    """Return the rules in words, and what each rank does under them."""
    powers = {
        str(rank): [str(power.name).lower() for power in rules.powers_of(rank)] for rank in sh.Rank
    }
    return {"lines": describe(rules).splitlines(), "powers": powers}
