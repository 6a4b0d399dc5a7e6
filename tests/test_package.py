import subprocess
import sys


def test_the_public_names_load_neither_qt_nor_torch():
    program = "import sys; from audible_world import *; print(*{'PySide6', 'torch', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["numpy"]
