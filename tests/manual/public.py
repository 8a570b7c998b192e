"""Finds what the reference documents: the public modules, their names and those names' members."""

import importlib
import inspect
import pkgutil

import shithead as sh

MODULES = ["shithead"] + [
    info.name for info in pkgutil.walk_packages(sh.__path__, "shithead.") if "._" not in info.name
]


def is_ours(value):
    value = getattr(value, "fget", value)
    is_code = inspect.isclass(value) or inspect.isroutine(value)
    return is_code and (getattr(value, "__module__", None) or "").startswith("shithead")


def public(module_name):
    """Map a dotted name to each of the module's functions, classes, methods and properties."""
    module, found = importlib.import_module(module_name), {}
    for name in module.__all__:
        if is_ours(value := getattr(module, name)):
            found[f"{module_name}.{name}"] = value
            for key, member in inspect.getmembers(value, is_ours) if inspect.isclass(value) else []:
                if key == "__call__" or not key.startswith("_"):
                    found[f"{module_name}.{name}.{key}"] = member
    return found
