"""Traces a C or C++ solution, from inside gdb. It calls nothing in the program."""

import functools
import itertools
import json
import os
import re
from typing import Any, Iterator, Optional

import gdb

MOST_ITEMS = 20
MOST_LEVELS = 4
UNKNOWN = "?"
# What the compilers and the sanitizer put in memory that has no value yet.
FILLERS = [0xFE, 0xAA, 0xBE]
# The address sanitizer keeps a byte about each eight, from these addresses on.
SHADOW_STARTS = {"i386:x86-64": 0x7FFF8000, "aarch64": 1 << 36}
BEFORE_A_BLOCK = 0xFA
FREED = 0xFD


def shadow_of(address: int) -> int:
    """0 if all eight bytes may be used, or else how many may, or from 0x80 on why none may."""
    if shadow_start is None:
        return 0
    return int(bytes(gdb.selected_inferior().read_memory(shadow_start + address // 8, 1))[0])


def is_usable(address: int) -> bool:
    shadow = shadow_of(address)
    return shadow == 0 or address % 8 < shadow < 0x80


def members(value: Any) -> dict[str, Any]:
    found = {}
    for field in value.type.strip_typedefs().fields():
        if field.is_base_class:
            found.update(members(value[field]))
        elif field.name and not field.artificial:
            found[field.name] = value[field]
    return found


def container(kind: str, value: Any, items: Iterator[Any], levels: int, keys: Any = None) -> Any:
    first = list(itertools.islice(items, MOST_ITEMS + 1))
    shown = [describe(item, levels - 1) for item in first[:MOST_ITEMS]] if levels else []
    # A struct has the address of its first member, so the type is part of what it is.
    identity = f"{int(value.address or 0)} {value.type.strip_typedefs().unqualified()}"
    return {"kind": kind, "id": identity, "items": shown, "keys": keys, "length": len(first)}


def describe(value: Any, levels: int = MOST_LEVELS) -> Any:
    # A printer may give Python's own values, as it does for the bits of a vector<bool>.
    if not isinstance(value, gdb.Value):
        return json.dumps(value)
    try:
        return describe_readable(value, levels)
    except Exception:
        return UNKNOWN


def describe_readable(value: Any, levels: int) -> Any:
    kind = value.type.strip_typedefs().unqualified()
    if kind.code in [gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF]:
        return describe(value.referenced_value(), levels)
    if value.address and not is_usable(int(value.address)):
        return "<freed>" if shadow_of(int(value.address)) == FREED else UNKNOWN
    if kind.code == gdb.TYPE_CODE_STRUCT:
        return describe_struct(value, str(kind), levels)
    if kind.code == gdb.TYPE_CODE_ARRAY:
        return container("list", value, (value[at] for at in range(kind.range()[1] + 1)), levels)
    if kind.code == gdb.TYPE_CODE_PTR:
        return describe_pointer(value, kind.target().strip_typedefs(), levels)
    if kind.code == gdb.TYPE_CODE_INT and kind.sizeof >= 4:
        digits = set((int(value) % 256**kind.sizeof).to_bytes(kind.sizeof, "big"))
        return UNKNOWN if digits in [{filler} for filler in FILLERS] else str(int(value))
    return str(value)


def describe_struct(value: Any, name: str, levels: int) -> Any:
    template = name.split("<")[0]
    if template == "std::pair":
        return container("tuple", value, iter([value["first"], value["second"]]), levels)
    if template == "std::array":
        return describe(value["_M_elems"], levels)
    if not re.match(r"(std|__gnu_cxx)::", name):
        fields = members(value)
        return container("object", value, iter(fields.values()), levels, list(fields))
    printer: Any = gdb.default_visualizer(value)
    if printer and template.endswith("basic_string"):
        return str(value)
    if not hasattr(printer, "children"):
        return f"<{template}>"
    children = (child for _, child in printer.children())
    if template.endswith("map"):
        pairs = list(itertools.islice(children, 2 * MOST_ITEMS + 2))
        keys = [describe(key, 1) for key in pairs[::2]]
        return container("map", value, iter(pairs[1::2]), levels, keys)
    kind = next((kind for kind in ["set", "tuple"] if template.endswith(kind)), "list")
    return container(kind, value, children, levels)


def describe_pointer(value: Any, target: Any, levels: int) -> Any:
    """C keeps no lengths, but the sanitizer knows where a block of the heap starts and ends."""
    address, size = int(value), max(target.sizeof, 1)
    if not address:
        return "null"
    if not is_usable(address):
        return describe(value.dereference(), levels)
    is_a_block = address % 8 == 0 and shadow_of(address - 1) == BEFORE_A_BLOCK
    if target.code == gdb.TYPE_CODE_STRUCT and not (is_a_block and is_usable(address + size)):
        return describe(value.dereference(), levels)
    if is_a_block:
        indices = itertools.takewhile(lambda at: is_usable(address + at * size), itertools.count())
        return container("list", value.dereference(), (value[at] for at in indices), levels)
    return json.dumps(value.string()) if target.name == "char" else "<pointer>"


def is_data(value: Any) -> bool:
    return not re.match(r"(const )?(std::function<|struct \{\.\.\.\}|.*<lambda)", str(value.type))


def is_an_object(value: Any) -> bool:
    """Whether it points to one struct, as `this` does, and a game in C."""
    kind = value.type.strip_typedefs()
    if kind.code != gdb.TYPE_CODE_PTR or not int(value):
        return False
    return bool(kind.target().strip_typedefs().code == gdb.TYPE_CODE_STRUCT)


@functools.cache
def end_of_declaration(line: int) -> int:
    """A variable has no value until its whole statement has run, which may take several lines."""
    if re.search(r"\b(for|if|while|catch)\b", source_lines[line - 1]):
        return line
    return next((at for at, code in enumerate(source_lines[line - 1 :], line) if ";" in code), line)


def variables(frame: Any, line: int, is_next_turn: bool) -> list[dict[str, Any]]:
    """Without those that are yet to be declared. A `for` has its own from its second turn."""
    values: dict[str, Any] = {}
    owners = []
    block = frame.block()
    while True:
        for symbol in block:
            end = end_of_declaration(symbol.line) if 0 < symbol.line < line else symbol.line
            is_declared = end < line or (symbol.line == line and is_next_turn)
            is_wanted = symbol.is_argument or (symbol.is_variable and is_declared)
            if is_wanted and not symbol.name.startswith("__"):
                values.setdefault(symbol.name, symbol.value(frame))
                if symbol.is_argument and is_an_object(values[symbol.name]):
                    owners.append(symbol.name)
        # The blocks round a lambda's belong to another frame.
        if block.function:
            break
        block = block.superblock
    for owner in owners:
        fields = members(values.pop(owner).dereference())
        values.update({f"{owner}->{name}": value for name, value in fields.items()})
    for symbol in globals_of_the_solution:
        values.setdefault(symbol.name, symbol.value())
    return [{"name": name, "value": describe(it)} for name, it in values.items() if is_data(it)]


def say(stop: dict[str, Any]) -> None:
    os.write(results, f"stop {json.dumps(stop)}\n".encode())


def is_early_brace(numbers: list[int], at: int) -> bool:
    """gcc gives the line of a function's last brace to parts of a list such as `{{"L", -1}}`.

    `numbers` are the lines of the function's code, in the order of their addresses."""
    brace = max(numbers)
    if numbers[at] != brace or not source_lines[brace - 1].strip().startswith("}"):
        return False
    before = [line for line in numbers[:at] if line != brace]
    after = [line for line in numbers[at:] if line != brace]
    if not before or not after:
        return False
    has_statements_left = max(after) > max(before)
    # A `return` is finished after the true brace.
    is_a_return = re.search(r"\breturn\b", source_lines[after[0] - 1])
    return has_statements_left or (after[0] == before[-1] and not is_a_return)


@functools.cache
def lines_of(start: int, end: int) -> dict[int, int]:
    """Those of one function, by address. Only a loop goes back to a line: gcc also gives each use
    of a lambda's capture the line of its first use."""
    inside = {at: line for at, line in lines.items() if start <= at < end}
    numbers = list(inside.values())
    own: dict[int, int] = {}
    latest = 0
    for at, (address, line) in enumerate(inside.items()):
        if is_early_brace(numbers, at):
            continue
        is_loop = re.search(r"\b(for|while)\b", source_lines[line - 1])
        if line >= latest or line not in own.values() or is_loop:
            own[address] = latest = line
    return own


class Call(gdb.FinishBreakpoint):
    """A function of the solution that is running. It is a breakpoint at the place it returns to."""

    def __init__(self, frame: Any, depth: int) -> None:
        super().__init__(frame, internal=True)
        block = frame.block()
        while not block.function:
            block = block.superblock
        self.lines = lines_of(block.start, block.end)
        self.first_line, self.last_line = lines[frame.pc()], max(self.lines.values())
        name = re.sub(r"\(.*", "", block.function.name).split("::")[-1]
        self.place = {"function": "lambda" if name == "operator" else name, "depth": depth}
        self.last: Optional[dict[str, Any]] = None
        self.is_closing = False
        self.has_returned = False

    def reach(self, frame: Any, line: int) -> None:
        code = source_lines[line - 1].strip()
        before = self.last["line"] if self.last else 0
        is_one_line = self.first_line == self.last_line
        # Its first line sets up the frame, and after its last brace the variables are destroyed.
        if self.is_closing or (line == self.first_line and not is_one_line):
            return
        self.is_closing = line == self.last_line and code.startswith("}")
        if line == before and line != self.last_line:
            return
        # An early `return` comes to the brace without making the variables below it.
        reached = before + 1 if self.is_closing and before else line
        shown = variables(frame, reached, is_next_turn=before > line and code.startswith("for"))
        self.last = {**self.place, "line": line, "variables": shown}
        if line != before and not is_one_line:
            say(self.last)

    def stop(self) -> bool:
        self.has_returned = True
        if self.last:
            returned = "" if self.return_value is None else describe(self.return_value)
            say({**self.last, "returned": returned})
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
            calls.pop()
        if line and frame.pc() == int(frame.function().value().address):
            calls.append(Call(frame, len(calls) + 1))
        elif line and calls and frame.pc() in calls[-1].lines:
            calls[-1].reach(frame, line)


def symbol_table(file: str) -> Any:
    """gdb finds it only by a line that has code."""
    for line in range(1, len(source_lines) + 1):
        try:
            places: Any = gdb.decode_line(f"{file}:{line}")[1]
            return places[0].symtab
        except gdb.error:
            pass


results = os.open(os.environ["JUDGE_RESULTS"], os.O_WRONLY)
with open(os.environ["JUDGE_TRACE"], encoding="utf-8") as text:
    source_lines = text.read().split("\n")
# The printers of C++'s containers are the system's, even for a gdb from elsewhere.
gdb.execute("add-auto-load-scripts-directory /usr/share/gdb/auto-load")
gdb.execute("add-auto-load-safe-path /usr/share/gdb/auto-load")
gdb.execute("set breakpoint always-inserted on")
# Of the libraries, only C++'s own is needed, for its printers. The sanitizers' are slow to read.
gdb.execute("set auto-solib-add off")
gdb.execute("start")
gdb.execute("sharedlibrary c[+][+]")
with open("program", "rb") as program:
    has_sanitizer = b"__asan_init" in program.read()
architecture = gdb.selected_frame().architecture().name()
shadow_start = SHADOW_STARTS.get(architecture) if has_sanitizer else None
source = symbol_table(os.environ["JUDGE_TRACE"])
entries = sorted(source.linetable(), key=lambda entry: entry.pc)
lines = {entry.pc: entry.line for entry in entries if entry.line}
globals_of_the_solution = [
    symbol
    for symbol in [*source.global_block(), *source.static_block()]
    if symbol.is_variable and symbol.line and symbol.symtab.filename == source.filename
]
for address in lines:
    gdb.Breakpoint(f"*{address}", internal=True).silent = True
trace()
