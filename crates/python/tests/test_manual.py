import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest

import snake_engine

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manuals_sessions_are_true(page):
    blocks = [rest.split("```")[0] for rest in (ROOT / page).read_text().split("```pycon")[1:]]
    session = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    result = doctest.DocTestRunner().run(session)
    assert result.attempted > 0 and result.failed == 0


def test_the_modules_own_example_is_true():
    assert doctest.testmod(snake_engine) == (0, 2)


def test_the_example_learns(tmp_path):
    command = [sys.executable, ROOT / "docs/learn.py"]
    output = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True)
    assert float(output.stdout.split()[-1]) > 15
    assert len(json.loads((tmp_path / "game.json").read_text())["food"]) > 15
    assert "<polyline" in (tmp_path / "curve.svg").read_text()
