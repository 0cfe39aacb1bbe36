"""`python -m wend` runs the command that was installed with this package."""

import os
import sys
from importlib.metadata import files

for file in files("wend") or ():
    if file.name == "wend":
        os.execv(str(file.locate()), ["wend", *sys.argv[1:]])
sys.exit("wend: the command was not installed with this package")
