"""How a handler declares itself to the router.

A handler is an async function of a `Context`, and of its command's options or its button's id.
"""

from collections.abc import Awaitable, Callable, Iterator
from importlib import import_module
from inspect import signature
from pkgutil import walk_packages
from types import ModuleType
from typing import TypeVar

from bot.chat.custom_ids import CustomId

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)


def button(handler: H) -> H:
    """Declares that it answers the button or dialog whose id is its second parameter."""
    _, pressed = signature(handler).parameters.values()
    if not issubclass(pressed.annotation, CustomId):
        raise TypeError(f"Give `{pressed.name}` of {handler.__name__} the type of its button's id.")
    vars(handler)["id_type"] = pressed.annotation
    return handler


def safe_to_repeat(handler: H) -> H:
    """Declares that no harm is done if two copies of the bot both run it: it only answers, or its
    change names the revision that it applies to. Any other handler first costs a database write,
    with which the router makes sure that it runs only once."""
    vars(handler)["is_safe_to_repeat"] = True
    return handler


def id_type(handler: Handler) -> type[CustomId]:
    found: type[CustomId] = vars(handler)["id_type"]
    return found


def is_safe_to_repeat(handler: Handler) -> bool:
    return "is_safe_to_repeat" in vars(handler)


def buttons_in(package: ModuleType) -> Iterator[Handler]:
    """Every handler that is declared as a `button`, in any module of the package."""
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        for value in vars(import_module(module.name)).values():
            if getattr(value, "__module__", None) == module.name and hasattr(value, "id_type"):
                yield value
