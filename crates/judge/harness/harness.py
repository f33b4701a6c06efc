"""Loads a Python solution as LeetCode would, and answers the judge's cases with it."""

import __future__

import array
import ast
import linecache
import os
import sys
import threading
import traceback
from types import CodeType
from typing import Any, Callable, Optional

FILE = "judged.py"
SCRATCH = os.getcwd()
IS_DEBUGGING = "JUDGE_DEBUG" in os.environ
IS_NOTEBOOK = "JUDGE_CELLS" in os.environ
IS_SNAKE = os.environ["JUDGE_PROBLEM"] == "snake"
USUAL_OWNER = "SnakeGame" if IS_SNAKE else "Solution"
FUNCTION = os.environ.get("JUDGE_FUNCTION", "move" if IS_SNAKE else "jump")
# A later module's names take the place of an earlier one's.
PRELUDE = """typing string re datetime queue collections heapq bisect copy math random statistics
    itertools functools operator io sys json builtins""".split()
SORTED_CONTAINERS = ["SortedList", "SortedKeyList", "SortedDict", "SortedSet"]
# Any other module that is missing is taken for the learner's own.
LIBRARIES = "sortedcontainers numpy pandas scipy more_itertools networkx sympy numba".split()
# The depth of recursion allowed follows the case, so that endless recursion fails soon.
LEAST_DEPTH = 20_000
DEPTH_A_CELL = 10
MOST_DEPTH = 400_000

Namespace = dict[str, Any]
results = open(os.environ["JUDGE_RESULTS"], "w", buffering=1)
# For each name whose import failed, the module that is missing.
missing_names = {name: "sortedcontainers" for name in [*SORTED_CONTAINERS, "sortedcontainers"]}


def say(line: str) -> None:
    if not IS_DEBUGGING:
        results.write(line + "\n")
    elif line.startswith("= "):
        print("It returned", line[2:])


def missing_module(error: BaseException) -> Optional[str]:
    """The module whose absence caused `error`. A misspelt standard module is not one."""
    module = None
    if isinstance(error, ModuleNotFoundError):
        module = (error.name or "").removeprefix("judged.").split(".")[0]
    elif isinstance(error, NameError) and "'" in str(error):
        module = missing_names.get(str(error).split("'")[1])
    if not module:
        return None
    import difflib

    standard = [*PRELUDE, "Queue", *getattr(sys, "stdlib_module_names", [])]
    return None if difflib.get_close_matches(module, standard, 1, 0.85) else module


def fail(error: BaseException) -> None:
    """Prints a traceback of the user's own lines, and tells the judge."""
    module = missing_module(error)
    if module in LIBRARIES:
        return say(f"missing {module}: {sys.executable} -m pip install {module}")
    if isinstance(error, SyntaxError) and error.filename == FILE and IS_NOTEBOOK:
        error.text = linecache.getline(FILE, error.lineno or 0)
    frames = traceback.extract_tb(error.__traceback__, limit=-20)
    lines = traceback.format_list([frame for frame in frames if frame.filename == FILE][-5:])
    lines += traceback.format_exception_only(type(error), error)
    if module:
        lines.append(f"It uses the module {module}, which is neither beside it nor installed.\n")
    os.write(2, "".join(lines).encode(errors="replace"))
    if module or isinstance(error, SyntaxError):
        say("compile_error")
    else:
        say("memory_limit" if isinstance(error, MemoryError) else "runtime_error")


def allow_deep_calls_through_c() -> None:
    """Python 3.12 and 3.13 limit recursion through C, as `@cache` or `min` makes, to a few
    thousand calls. Each call of this function that is not matched by its opposite allows one more."""
    if not (3, 12) <= sys.version_info < (3, 14):
        return
    try:
        import ctypes
    except ImportError:
        return
    leave = ctypes.pythonapi.Py_LeaveRecursiveCall
    for _ in range(MOST_DEPTH // 2):
        leave()


def prelude() -> Namespace:
    module = sys.modules["judged"] = type(sys)("judged")
    namespace = vars(module)
    for name in PRELUDE:
        exec(f"from {name} import *", namespace)
    exec(f"import {', '.join(PRELUDE)}", namespace)
    # Solutions write both `array("i")` and `array.array("i")`.
    namespace["array"] = type("array", (array.array,), {"array": array.array})
    namespace.update(xrange=range, __file__=FILE)
    # It is its own package, so that `from .helpers import …` finds what is beside it.
    namespace.update(__package__="judged", __path__=[os.environ["JUDGE_FOLDER"]])
    return namespace


def imitate_ipython(namespace: Namespace) -> None:
    """Supplies what a notebook may use without defining it."""

    def display(*values: object, **_: object) -> None:
        print(*values, sep="\n")

    def run_script(name: str) -> None:
        folders = [SCRATCH, os.environ["JUDGE_FOLDER"]]
        paths = [f"{folder}/{name}{ending}" for folder in folders for ending in ["", ".py"]]
        with open(next(filter(os.path.isfile, paths), name), "rb") as file:
            exec(compile(file.read(), name, "exec"), namespace)

    # The real module takes long to load, and draws nothing here.
    module = sys.modules["IPython.display"] = type(sys)("IPython.display")
    sys.modules["IPython"] = package = type(sys)("IPython")
    vars(package).update(display=module, get_ipython=lambda: None)
    vars(module).update(display=display, clear_output=lambda *_, **__: None)
    vars(module).update(HTML=str, Markdown=str, Latex=str, Math=str)
    namespace.update(display=display, get_ipython=lambda: None, judge_run=run_script)


def run_statement(statement: ast.stmt, flags: int, namespace: Namespace) -> None:
    coroutine = eval(compile(ast.Module([statement], []), FILE, "exec", flags), namespace)
    if coroutine:
        import asyncio

        asyncio.run(coroutine)


def names_in(node: ast.AST, context: type = ast.Load) -> list[str]:
    names = [name for name in ast.walk(node) if isinstance(name, ast.Name)]
    return [name.id for name in names if isinstance(name.ctx, context)]


def defined_names(statement: ast.stmt) -> list[str]:
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return [alias.asname or alias.name.split(".")[0] for alias in statement.names]
    if isinstance(statement, (ast.ClassDef, ast.FunctionDef)):
        return [statement.name]
    return names_in(statement, ast.Store) if isinstance(statement, ast.Assign) else []


def may_set_up_data(statement: ast.stmt, namespace: Namespace) -> bool:
    """Whether it might have filled a table that the solution reads."""
    values = [namespace.get(name) for name in names_in(statement)]
    return not defined_names(statement) and any(
        isinstance(value, (list, dict, set)) for value in values
    )


def drop_missing_bases(statement: ast.stmt) -> None:
    """Anything that the class did inherit from one is then missed, by name."""
    if isinstance(statement, ast.ClassDef):
        missing = {name for name, module in missing_names.items() if module not in LIBRARIES}
        kept = [base for base in statement.bases if missing.isdisjoint(names_in(base))]
        if kept != statement.bases:
            say(f"note A base of {statement.name} could not be imported, and was left out.")
        statement.bases = kept


def globals_used(code: CodeType) -> set[str]:
    """The global names that the functions and classes in `code` may use."""
    inner = [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    return {name for one in inner for name in [*one.co_names, *globals_used(one)]}


def run_code(text: str, namespace: Namespace) -> None:
    """Runs it a statement at a time, so that a failing test beside the solution is no harm."""
    statements = ast.parse(text, FILE).body
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if IS_NOTEBOOK else 0
    whole = compile(text, FILE, "exec", flags)
    flags |= whole.co_flags & __future__.annotations.compiler_flag
    solution_line = int(os.environ.get("JUDGE_LINE", 0))
    for statement in statements:
        drop_missing_bases(statement)
        try:
            run_statement(statement, flags, namespace)
        except BaseException as error:
            module = missing_module(error)
            is_solution = statement.lineno <= solution_line <= (statement.end_lineno or 0)
            is_used = not globals_used(whole).isdisjoint(defined_names(statement))
            is_needed = may_set_up_data(statement, namespace) or (is_used and not module)
            if is_solution or (is_needed and statement.lineno < solution_line):
                raise
            # A type hint may name what is missing.
            flags |= __future__.annotations.compiler_flag
            for name in defined_names(statement) if module else []:
                # The prelude's name would stand in for it, and might mean something else.
                namespace.pop(name, None)
                missing_names[name] = module or ""
            kind = type(error).__name__
            say(
                f"note Line {statement.lineno} raised {kind} outside the solution, and was passed over."
            )


def run_file(namespace: Namespace) -> None:
    """As in Jupyter, a cell that fails does not stop the others. Any other file is one cell."""
    with open(FILE, encoding="utf-8") as file:
        text = file.read()
    # Errors then show the lines that were typed, and not what a repair or a translation made of them.
    with open("typed.txt", encoding="utf-8") as file:
        linecache.cache[FILE] = (len(text), None, file.readlines(), FILE)
    if "Sorted" in text or "sortedcontainers" in text:
        try:
            exec("from sortedcontainers import *; import sortedcontainers", namespace)
        except ImportError:
            pass
    if "set_trace" in text and not IS_DEBUGGING:
        exec("import pdb; pdb.set_trace = breakpoint", {})
    if ("breakpoint(" in text or "set_trace(" in text) and not IS_DEBUGGING:
        say("note Its breakpoints were passed over.")
    if not IS_NOTEBOOK:
        return run_code(text, namespace)
    imitate_ipython(namespace)
    lines = text.split("\n")
    starts = [int(start) for start in os.environ["JUDGE_CELLS"].split()]
    errors = []
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], len(lines)]), 1):
        try:
            run_code("\n" * start + "\n".join(lines[start:end]), namespace)
        except BaseException as error:
            errors.append(error)
            say(f"note Cell {number} raised {type(error).__name__}, and was passed over.")
    if errors and not hasattr(find_owner(namespace), FUNCTION) and FUNCTION not in namespace:
        raise errors[-1]


def find_owner(namespace: Namespace) -> Any:
    """The class that the judge saw in the text, or else LeetCode's. `None` for a plain function."""
    usual = namespace.get(USUAL_OWNER)
    path = os.environ.get("JUDGE_OWNER")
    if path is None:
        return usual
    if not path:
        return None
    first, *inner = path.split(".")
    owner = namespace.get(first)
    for name in inner:
        owner = getattr(owner, name, None)
    inherits = isinstance(usual, type) and isinstance(owner, type) and issubclass(usual, owner)
    return usual if inherits and getattr(usual, FUNCTION) is getattr(owner, FUNCTION) else owner


def shown(value: Any) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = repr(value) if isinstance(value, str) else str(value)
    return text[:40].replace("\n", " ")


def play(owner: Any, words: list[str]) -> str:
    width, height, _, *food = map(int, words[:-1])
    game = owner(width, height, [food[index : index + 2] for index in range(0, len(food), 2)])
    move = getattr(game, FUNCTION)
    scores = []
    for direction in words[-1]:
        scores.append(shown(move(direction)))
        if scores[-1] == "-1":
            break
    return ",".join(scores)


def load() -> Optional[Callable[[list[str]], str]]:
    """What answers a case, if the file has a solution."""
    namespace = prelude()
    run_file(namespace)
    owner = find_owner(namespace)
    if hasattr(owner, FUNCTION) and IS_SNAKE:
        return lambda words: play(owner, words)
    if hasattr(owner, FUNCTION):
        return lambda words: shown(getattr(owner(), FUNCTION)(list(map(int, words[1:]))))
    if callable(function := namespace.get(FUNCTION)) and not IS_SNAKE:
        return lambda words: shown(function(list(map(int, words[1:]))))
    return None


def main() -> None:
    allow_deep_calls_through_c()
    sys.setrecursionlimit(LEAST_DEPTH)
    try:
        answer = load()
    except BaseException as error:
        return fail(error)
    if answer is None:
        return say("compile_error")
    if "JUDGE_TRACE" in os.environ:
        import judge_tracer

        judge_tracer.start(FILE, say)
    say("ready")
    for line in open(os.environ["JUDGE_CASES"]):
        words = line.split()
        cells = len(words) + len(words[-1])
        sys.setrecursionlimit(min(LEAST_DEPTH + DEPTH_A_CELL * cells, MOST_DEPTH))
        try:
            say("= " + answer(words))
        except BaseException as error:
            fail(error)


def note_the_line(thread: threading.Thread) -> None:
    """Keeps the line that the solution is on in a file, for the judge to read if it never answers."""
    frame = sys._current_frames().get(thread.ident or 0)
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    if frame and frame.f_lineno:
        with open(f"{SCRATCH}/line.new", "w") as file:
            file.write(str(frame.f_lineno))
        os.replace(f"{SCRATCH}/line.new", f"{SCRATCH}/line")


sys.path.append(os.environ["JUDGE_FOLDER"])
if IS_DEBUGGING:
    # Only the main thread gets Ctrl-C.
    main()
else:
    sys.breakpointhook = lambda *_, **__: None
    threading.stack_size(512 << 20)
    thread = threading.Thread(target=main)
    thread.start()
    while thread.is_alive():
        thread.join(0.1)
        note_the_line(thread)
