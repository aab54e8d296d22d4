import os
import subprocess

import pytest


@pytest.fixture(scope="session")
def command():
    def run(*arguments, stdin="", check=True):
        words = [os.environ["CHESSCODE"], *map(str, arguments)]
        return subprocess.run(words, input=stdin, text=True, capture_output=True, check=check)

    return run
