"""`python -m bankshot bot.py` runs a bot's script, which may then print even before `run_bot`."""

import os
import runpy
import sys

from .bot import take_pipes

if __name__ == "__main__":
    del sys.argv[0]
    if not sys.argv or not os.path.isfile(sys.argv[0]):
        print("usage: python -m bankshot BOT.py [ARGUMENT...]", file=sys.stderr)
        sys.exit(2)
    sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
    take_pipes()
    runpy.run_path(sys.argv[0], run_name="__main__")
