"""Loads a Python solution as LeetCode would, and answers the judge's cases with it."""

import __future__

import ast
import inspect
import os
import re
import sys
import threading
import traceback
from typing import Any, Callable, Optional

FILE = "judged.py"
IS_SNAKE = os.environ["JUDGE_PROBLEM"] == "snake"
MODULES = "typing string re copy math random heapq bisect itertools functools operator collections sys queue builtins"
USUAL_NAMES = {"jump", "move", "Solution", "SnakeGame"}

Namespace = dict[str, Any]
# The class (None for a plain function), the function's name, and the function.
Candidate = tuple[Optional[type], str, Any]


def is_solution(name: str, function: Any, is_method: bool) -> bool:
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code is None or code.co_filename != FILE:
        return False
    if IS_SNAKE:
        return is_method and name == "move"
    is_named = re.search("jump", name, re.I) and not re.match("can|test|_", name)
    return name == "jump" or bool(is_named) and code.co_argcount <= 1 + is_method


def candidates(namespace: Namespace) -> list[Candidate]:
    found: list[Candidate] = []
    for name, value in list(namespace.items()):
        if inspect.isclass(value) and value.__module__ == "judged":
            methods = inspect.getmembers(value, callable)
            found += [
                (value, key, method) for key, method in methods if is_solution(key, method, True)
            ]
        elif inspect.isroutine(value) and is_solution(name, value, False):
            found.append((None, name, value))
    return found


def line_of(candidate: Candidate) -> int:
    return int(inspect.unwrap(candidate[2]).__code__.co_firstlineno)


def rank(candidate: Candidate) -> tuple[bool, bool, int]:
    owner, name, _ = candidate
    return name in USUAL_NAMES, getattr(owner, "__name__", "") in USUAL_NAMES, line_of(candidate)


def show(error: BaseException) -> str:
    """Prints a traceback of the user's own lines, and returns the verdict."""
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE
    ]
    lines = traceback.format_list(frames[-5:]) + traceback.format_exception_only(type(error), error)
    os.write(2, "".join(lines).encode(errors="replace"))
    return "memory_limit" if isinstance(error, MemoryError) else "runtime_error"


def load(say: Callable[[str], None]) -> Optional[Candidate]:
    """Runs the file a statement at a time, so that a failing test after the solution is no harm."""
    module = sys.modules["judged"] = type(sys)("judged")
    namespace = vars(module)
    for name in MODULES.split():
        exec(f"from {name} import *; import {name}", namespace)
    namespace.update(xrange=range, __file__=FILE)
    text = open(FILE).read()
    statements = ast.parse(text, FILE).body
    flags = compile(text, FILE, "exec").co_flags & __future__.annotations.compiler_flag
    lines: set[int] = set()
    for statement in statements:
        try:
            exec(compile(ast.Module([statement], []), FILE, "exec", flags), namespace)
        except BaseException as error:
            if not lines or isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
                raise
            say(
                f"note Line {statement.lineno} raised {type(error).__name__} outside the solution, and was passed over."
            )
        if isinstance(statement, (ast.ClassDef, ast.FunctionDef, ast.Assign)):
            lines.update(map(line_of, candidates(namespace)))
    chosen = max(candidates(namespace), key=rank, default=None)
    if chosen and len(lines) > 1:
        name = chosen[2].__qualname__
        say(
            f"note The file has {len(lines)} solutions; {name} on line {line_of(chosen)} was judged."
        )
    return chosen


def shown(value: Any) -> str:
    is_whole = isinstance(value, float) and value.is_integer()
    return str(int(value) if is_whole else repr(value) if isinstance(value, str) else value)[
        :40
    ].replace("\n", " ")


def answer(chosen: Candidate, words: list[str]) -> str:
    owner, name, function = chosen
    if not IS_SNAKE or owner is None:
        return shown((getattr(owner(), name) if owner else function)(list(map(int, words[1:]))))
    width, height, _, *food = map(int, words[:-1])
    game = owner(width, height, [food[index : index + 2] for index in range(0, len(food), 2)])
    scores = []
    for direction in words[-1]:
        scores.append(shown(game.move(direction)))
        if scores[-1] == "-1":
            break
    return ",".join(scores)


def main() -> None:
    results = open(os.environ["JUDGE_RESULTS"], "w", buffering=1)

    def say(line: str) -> None:
        results.write(line + "\n")

    try:
        chosen = load(say)
    except BaseException as error:
        verdict = show(error)
        return say("compile_error" if isinstance(error, SyntaxError) else verdict)
    if chosen is None:
        return say("compile_error")
    sys.setrecursionlimit(100_000)
    say("ready")
    for line in open(os.environ["JUDGE_CASES"]):
        try:
            say("= " + answer(chosen, line.split()))
        except BaseException as error:
            say(show(error))


sys.path.append(os.environ["JUDGE_FOLDER"])
sys.setrecursionlimit(100_000)
threading.stack_size(512 << 20)
thread = threading.Thread(target=main)
thread.start()
thread.join()
