"""Traces a Python solution. It calls none of the solution's own methods."""

import dis
import enum
import functools
import inspect
import itertools
import json
import queue
import reprlib
import sys
from array import array
from collections import deque
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable, Optional

MOST_ITEMS = 20
MOST_LEVELS = 4
MOST_BITS = 200
UNKNOWN = "?"
KINDS: dict[Any, str] = {
    list: "list",
    deque: "list",
    array: "list",
    bytearray: "list",
    tuple: "tuple",
    set: "set",
    frozenset: "set",
}
# NumPy makes each row anew. If one were freed, the next could get its id and seem to be the same.
ROWS_IN_USE: list[Any] = []


def describe(value: Any, levels: int = MOST_LEVELS) -> Any:
    try:
        return plain(value) or container(value, levels)
    except Exception:
        return UNKNOWN


def plain(value: Any) -> Optional[str]:
    kind = type(value)
    if issubclass(kind, enum.Enum):
        return f"{kind.__name__}.{value._name_}"
    if kind is int and value.bit_length() > MOST_BITS:
        return f"<a number of {value.bit_length()} bits>"
    if kind is str:
        return reprlib.repr(value)
    if value is None or kind in (int, bool, float, complex, range):
        return repr(value)
    if kind.__module__ == "numpy" and value.ndim == 0:
        return str(value)
    return None


def container(value: Any, levels: int) -> Any:
    def made(kind: str, items: Any, length: int, keys: Any = None) -> Any:
        shown = [describe(item, levels - 1) for item in first(items)] if levels else []
        return {"kind": kind, "id": str(id(value)), "items": shown, "keys": keys, "length": length}

    own_type = type(value)
    if issubclass(own_type, queue.Queue):
        return made("list", value.queue, len(value.queue))
    if issubclass(own_type, dict):
        pairs = first(value.items() if own_type.__module__ != "judged" else dict.items(value))
        keys = [describe(key, 1) for key, _ in pairs]
        return made("map", [item for _, item in pairs], dict.__len__(value), keys)
    for base, kind in KINDS.items():
        if issubclass(own_type, base):
            return made(kind, base.__iter__(value), base.__len__(value))
    if own_type.__module__ == "numpy" or own_type.__name__ == "SortedList":
        rows = first(value)
        ROWS_IN_USE.append(rows)
        return made("list", rows, len(value))
    if own_type.__module__ == "judged":
        fields = members(value)
        return made("object", fields.values(), len(fields), first(fields))
    return f"<{own_type.__name__}>"


def first(items: Any) -> list[Any]:
    return list(itertools.islice(items, MOST_ITEMS))


def members(owner: Any) -> dict[str, Any]:
    fields = {}
    for name, slot in vars(type(owner)).items():
        if inspect.ismemberdescriptor(slot):
            try:
                fields[name] = slot.__get__(owner)
            except AttributeError:
                pass
    if type(owner).__dictoffset__:
        fields.update(object.__getattribute__(owner, "__dict__"))
    return fields


def is_data(value: Any) -> bool:
    is_method = hasattr(type(value), "__get__")
    return not (callable(value) or is_method or type(value) is ModuleType)


def variables(frame: FrameType) -> list[dict[str, Any]]:
    values = dict(frame.f_locals)
    if "self" in values:
        owner = values.pop("self")
        fields = {**vars(type(owner)), **members(owner)}
        values.update({f"self.{name}": fields[name] for name in fields if name[-2:] != "__"})
    for name in global_names(frame.f_code):
        if name in frame.f_globals:
            values.setdefault(name, frame.f_globals[name])
    ROWS_IN_USE.clear()
    return [{"name": name, "value": describe(it)} for name, it in values.items() if is_data(it)]


@functools.lru_cache(maxsize=None)
def global_names(code: CodeType) -> list[str]:
    return [step.argval for step in dis.get_instructions(code) if step.opname.endswith("_GLOBAL")]


@functools.lru_cache(maxsize=None)
def comprehension_offsets(code: CodeType) -> set[int]:
    """From Python 3.12 a comprehension runs in its function's frame, and starts a line each turn."""
    offsets: set[int] = set()
    is_coming = False
    for step in dis.get_instructions(code):
        is_coming = is_coming or step.opname == "LOAD_FAST_AND_CLEAR"
        if is_coming and step.opname == "FOR_ITER":
            offsets.update(range(step.offset, step.argval + 1))
            is_coming = False
    return offsets


def is_yielding(frame: FrameType) -> bool:
    is_generator = frame.f_code.co_flags & inspect.CO_GENERATOR
    return bool(is_generator) and "RETURN" not in dis.opname[frame.f_code.co_code[frame.f_lasti]]


def start(file: str, say: Callable[[str], None]) -> None:
    def is_followed(frame: FrameType) -> bool:
        """Comprehensions and lambdas belong to the line that holds them."""
        return frame.f_code.co_filename == file and not frame.f_code.co_name.startswith("<")

    def enter(frame: FrameType, _event: str, _argument: Any) -> Any:
        if not is_followed(frame):
            return None
        callers = [frame]
        while callers[-1].f_back:
            callers.append(callers[-1].f_back)
        place = {"function": frame.f_code.co_name, "depth": sum(map(is_followed, callers))}
        has_raised = False

        def follow(frame: FrameType, event: str, argument: Any) -> Any:
            nonlocal has_raised
            is_line = event in ["call", "line"]
            is_shown = is_line and frame.f_lasti not in comprehension_offsets(frame.f_code)
            if is_shown or (event == "return" and not has_raised):
                stop = {**place, "line": frame.f_lineno, "variables": variables(frame)}
                if event == "return":
                    stop.update(returned=describe(argument), is_yield=is_yielding(frame))
                say("stop " + json.dumps(stop))
            has_raised = event == "exception"
            return follow

        return follow(frame, "call", None)

    sys.settrace(enter)
