"""The first run reports its compiling, and a second process compiles what the command will need later."""

import os
import subprocess
import sys

import pytest

PROGRAM = """
import logging, os, pathlib, time
import numpy, psutil
from audible_world.cli.precompile import compiling_ahead

logging.basicConfig(level=logging.INFO)
kept = pathlib.Path(os.environ["NUMBA_CACHE_DIR"], "audible-world")
with compiling_ahead("mixer"):
    print(len(psutil.Process().children()))
    from audible_world.rendering.dsp.spatial.ambisonics import harmonics
    harmonics(numpy.eye(3))
    own, deadline = len(list(kept.iterdir())), time.monotonic() + 120
    while len(list(kept.iterdir())) < own + 3 and psutil.Process().children() and time.monotonic() < deadline:
        time.sleep(0.1)
    print(len(list(kept.iterdir())) >= own + 3)
print(len(psutil.Process().children()))
"""


@pytest.mark.slow
def test_a_second_process_compiles_only_when_needed_and_ends_with_the_command(tmp_path):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path), "OMP_NUM_THREADS": "2"}
    first, second = (
        subprocess.run([sys.executable, "-c", PROGRAM], env=environment, capture_output=True, text=True) for _ in "12"
    )
    assert first.stdout.split() == ["0", "True", "0"] and "compiling for this processor" in first.stderr
    assert second.stdout.split() == ["0", "False", "0"] and "compiling" not in second.stderr


@pytest.mark.slow
def test_its_small_worlds_can_be_simulated_and_rendered():
    subprocess.run([sys.executable, "-m", "audible_world.cli.precompile", "acoustics", "mixer"], check=True)
