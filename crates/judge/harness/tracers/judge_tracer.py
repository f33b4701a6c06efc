"""Traces a Python solution."""

import itertools
import json
import reprlib
import sys
from collections import deque
from types import FrameType, ModuleType
from typing import Any, Callable

MOST_ITEMS = 20
MOST_LEVELS = 3


def describe(value: Any, levels: int = MOST_LEVELS) -> Any:
    """A tuple can't change, so it does not matter who shares one."""
    items: Any
    if isinstance(value, (list, set, deque)):
        items, keys = value, None
    elif isinstance(value, dict):
        items, keys = value.values(), [reprlib.repr(key) for key in first(value)]
    elif type(value).__module__ == "judged" and hasattr(value, "__dict__"):
        items, keys = vars(value).values(), first(vars(value))
    else:
        return reprlib.repr(value)
    shown = [describe(item, levels - 1) for item in first(items)] if levels else []
    return {"id": str(id(value)), "items": shown, "keys": keys, "length": len(items)}


def first(items: Any) -> list[Any]:
    return list(itertools.islice(items, MOST_ITEMS))


def variables(frame: FrameType) -> list[dict[str, Any]]:
    values = dict(frame.f_locals)
    if "self" in values:
        owner = values.pop("self")
        members = {**vars(type(owner)), **getattr(owner, "__dict__", {})}
        values.update({f"self.{name}": members[name] for name in members if name[-2:] != "__"})
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            values.setdefault(name, frame.f_globals[name])
    return [
        {"name": name, "value": describe(value)}
        for name, value in values.items()
        if not callable(value) and not isinstance(value, (ModuleType, property))
    ]


def start(file: str, say: Callable[[str], None]) -> None:
    def enter(frame: FrameType, _event: str, _argument: Any) -> Any:
        # Comprehensions and lambdas belong to the line that holds them.
        if frame.f_code.co_filename != file or frame.f_code.co_name.startswith("<"):
            return None
        callers = [frame]
        while callers[-1].f_back:
            callers.append(callers[-1].f_back)
        depth = sum(caller.f_code.co_filename == file for caller in callers)
        has_raised = False

        def follow(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal has_raised
            stop = {"line": frame.f_lineno, "depth": depth, "variables": variables(frame)}
            if event == "return":
                stop["returned"] = describe(argument)
            if event in ["call", "line"] or (event == "return" and not has_raised):
                say("stop " + json.dumps(stop))
            has_raised = event == "exception"
            return follow

        return follow(frame, "call", None)

    sys.settrace(enter)
