"""Runs a Python script under a stopped clock: `python frozen.py TIME SCRIPT [ARGUMENT…]`."""

import runpy
import sys
from datetime import datetime

import time_machine

if __name__ == "__main__":
    time_machine.travel(datetime.fromisoformat(sys.argv[1]), tick=False).start()
    sys.argv = sys.argv[2:]
    runpy.run_path(sys.argv[0], run_name="__main__")
