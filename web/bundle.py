"""Joins the playground into one HTML file: bundle.py PACKAGE OUTPUT

PACKAGE is the folder in which wend-grid was built.
"""

import base64
import hashlib
import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def bundle(entry: str, package: Path) -> str:
    """The file and all that it imports. esbuild escapes what would end the element around it."""
    command = ["esbuild", entry, "--bundle", "--target=es2022", "--log-level=warning"]
    command.append(f"--alias:wend-grid={package}")
    done = subprocess.run(command, cwd=HERE, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return done.stdout


def write_rules_alone(package: Path) -> Path:
    """Writes a module with only the package's RULES, which is all that the page's own script uses.
    esbuild cannot always tell that the rest is unused, and would copy the WebAssembly twice."""
    program = "import(process.argv[1]).then(({ RULES }) => console.log(JSON.stringify(RULES)))"
    command = ["node", "--eval", program, (package / "index.js").as_uri()]
    rules = subprocess.check_output(command, encoding="utf-8")
    module = package.parent / "rules-alone.js"
    module.write_text(f"export const RULES = {rules}", encoding="utf-8")
    return module


def digest(text: str) -> str:
    """How a content security policy names an inline script or style."""
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def main(package: Path, output: Path) -> None:
    script = bundle("src/main.js", write_rules_alone(package))
    style = bundle("style/page.css", package)
    parts = {
        "script": script,
        "script-digest": digest(script),
        "style": style,
        "style-digest": digest(style),
        "worker": bundle("src/engine/worker.js", package),
    }
    template = (HERE / "page.html").read_text(encoding="utf-8")
    page = re.sub(r"\{\{([a-z-]+)\}\}", lambda slot: parts[slot[1]], template)
    output.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
