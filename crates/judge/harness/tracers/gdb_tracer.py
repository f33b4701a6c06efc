"""Traces a C or C++ solution, from inside gdb."""

import functools
import itertools
import json
import os
from typing import Any, Iterator

import gdb

MOST_ITEMS = 20
MOST_LEVELS = 3


@functools.cache
def allocated_bytes(address: int) -> int:
    """C keeps no lengths, but the address sanitizer does."""
    try:
        call = "((%s (*)(void*)) __sanitizer_get_%s)(%d)"
        if gdb.parse_and_eval(call % ("int", "ownership", address)):
            return int(gdb.parse_and_eval(call % ("long", "allocated_size", address)))
    except gdb.error:
        pass
    return 0


def members(value: Any) -> dict[str, Any]:
    fields = value.type.strip_typedefs().fields()
    return {one.name: value[one.name] for one in fields if one.name and not one.is_base_class}


def container(value: Any, items: Iterator[Any], levels: int, keys: Any = None) -> Any:
    first = list(itertools.islice(items, MOST_ITEMS + 1))
    shown = [describe(item, levels - 1) for item in first[:MOST_ITEMS]] if levels else []
    # A struct has the address of its first member, so the type is part of what it is.
    identity = f"{int(value.address or 0)} {value.type.strip_typedefs().unqualified()}"
    return {"id": identity, "items": shown, "keys": keys, "length": len(first)}


def describe(value: Any, levels: int = MOST_LEVELS) -> Any:
    try:
        return describe_readable(value, levels)
    except (gdb.error, ValueError, OverflowError, RuntimeError):
        return "?"


def describe_readable(value: Any, levels: int) -> Any:
    kind = value.type.strip_typedefs()
    if kind.code in [gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF]:
        return describe(value.referenced_value(), levels)
    printer = gdb.default_visualizer(value)
    if printer and hasattr(printer, "children"):
        children = (child for _, child in printer.children())
        if getattr(printer, "display_hint", str)() != "map":
            return container(value, children, levels)
        pairs = list(itertools.islice(children, 2 * MOST_ITEMS + 2))
        return container(value, iter(pairs[1::2]), levels, [str(key) for key in pairs[::2]])
    if kind.code == gdb.TYPE_CODE_STRUCT and not printer:
        return container(value, iter(members(value).values()), levels, list(members(value)))
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return container(value, (value[at] for at in range(kind.range()[1] + 1)), levels)
    if kind.code == gdb.TYPE_CODE_PTR and int(value):
        target = kind.target().strip_typedefs()
        if target.name == "char":
            return json.dumps(value.string(length=1))
        length = allocated_bytes(int(value)) // max(target.sizeof, 1)
        if target.code == gdb.TYPE_CODE_STRUCT and length <= 1:
            return describe(value.dereference(), levels)
        if length:
            return container(value.dereference(), (value[at] for at in range(length)), levels)
    return str(value)


def variables(frame: Any, line: int, is_loop: bool) -> list[dict[str, Any]]:
    """Without those that are yet to be declared. A loop's own line comes round again."""
    values: dict[str, Any] = {}
    block = frame.block()
    while not block.is_static:
        for symbol in block:
            is_declared = symbol.line < line or (symbol.line == line and is_loop)
            if symbol.is_argument or (symbol.is_variable and is_declared and symbol.line):
                values.setdefault(symbol.name, symbol.value(frame))
        block = block.superblock
    if "this" in values:
        owner = members(values.pop("this").dereference())
        values.update({f"this->{name}": value for name, value in owner.items()})
    values.update({symbol.name: symbol.value() for symbol in globals_of_the_solution})
    return [{"name": name, "value": describe(value)} for name, value in values.items()]


def say(stop: dict[str, Any]) -> None:
    if stop["line"]:
        os.write(results, f"stop {json.dumps(stop)}\n".encode())


class Call(gdb.FinishBreakpoint):
    """A function of the solution that is running. It is a breakpoint at the place it returns to."""

    def __init__(self, frame: Any) -> None:
        super().__init__(frame, internal=True)
        self.last: dict[str, Any] = {"line": 0}
        self.has_returned = False

    def stop(self) -> bool:
        self.has_returned = True
        self.last["returned"] = "" if self.return_value is None else describe(self.return_value)
        return True

    def out_of_scope(self) -> None:
        self.has_returned = True


def trace() -> None:
    """It ends when the program exits, or is stopped by a signal."""
    calls: list[Call] = []
    while True:
        gdb.execute("continue")
        if not gdb.selected_inferior().pid:
            return
        frame: Any = gdb.selected_frame()
        line = lines.get(frame.pc())
        if not line and not (calls and calls[-1].has_returned):
            return
        while calls and calls[-1].has_returned:
            say(calls.pop().last)
        if line and frame.pc() == int(frame.function().value().address):
            calls.append(Call(frame))
        elif line and calls and line != calls[-1].last["line"]:
            # The sanitizer's own work at the end of a function is given its first line.
            if calls[-1].last["line"] and line == frame.function().line:
                continue
            shown = variables(frame, line, is_loop=calls[-1].last["line"] > line)
            calls[-1].last = {"line": line, "depth": len(calls), "variables": shown}
            say(calls[-1].last)


results = os.open(os.environ["JUDGE_RESULTS"], os.O_WRONLY)
gdb.execute("set breakpoint always-inserted on")
gdb.execute("start")
places: Any = gdb.decode_line(f"{os.environ['JUDGE_TRACE']}:1")[1]
source = places[0].symtab
lines = {entry.pc: entry.line for entry in source.linetable() if entry.line}
globals_of_the_solution = [
    symbol
    for symbol in [*source.global_block(), *source.static_block()]
    if symbol.is_variable and symbol.line and symbol.symtab.filename == source.filename
]
for address in lines:
    gdb.Breakpoint(f"*{address}", internal=True).silent = True
try:
    trace()
except Exception as error:
    os.write(results, f"missing a gdb that can trace it; this one said: {error!r}\n".encode())
