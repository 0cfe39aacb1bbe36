"""`python -m wend` runs the command that was installed with this package."""

import os
import sys
from importlib.metadata import distributions

for distribution in distributions(name="wend-grid"):
    for file in distribution.files or ():
        if file.name == "wend" and os.access(path := str(file.locate()), os.X_OK):
            os.execv(path, ["wend", *sys.argv[1:]])
sys.exit("wend: the command was not installed with this package")
