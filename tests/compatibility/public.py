"""Lists what is public today. Run it to print the names of the Python package."""

import ast
import inspect
import re

from abi import BUILD, ROOT, output

# These only serve the headers themselves.
PLUMBING = re.compile(r"WEND_(API|PRINTF|BEGIN_C|END_C|\w+_H)")


def words_of_code(text):
    return set(re.findall(r"\w+", re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)))


def c_names():
    text = "".join(header.read_text() for header in (ROOT / "include/wend").glob("*.h"))
    names = {word for word in words_of_code(text) if word.lower().startswith("wend_")}
    return {name for name in names if not PLUMBING.fullmatch(name)}


def flags():
    """Pairs of a command and a flag. Each command is also paired with "wend"."""
    commands = re.findall(r"^  (\w+)  ", output(BUILD / "wend", "--help"), re.MULTILINE)
    pairs = {("wend", command) for command in commands}
    for command in commands:
        text = output(BUILD / "wend", command, "--help")
        pairs.update((command, flag) for flag in re.findall(r"^  (--[\w-]+)", text, re.MULTILINE))
    return pairs


def problems():
    return {path.stem for path in (ROOT / "problems").glob("*.yaml")}


def names_used_by(program):
    """Its attributes and keywords, and the strings that are keys of its dicts."""
    nodes = list(ast.walk(ast.parse(program)))
    keys = [key for node in nodes if isinstance(node, ast.Dict) for key in node.keys]
    return {getattr(node, part, None) for node in nodes for part in ("attr", "arg")} | {
        key.value for key in keys if isinstance(key, ast.Constant)}


def parameters(function):
    every = inspect.signature(function).parameters.values()
    return {each.name for each in every if each.kind is not each.VAR_KEYWORD} - {"self"}


def python_names(package):
    """Its own names, their parts, and the arguments of both. Inherited ones are not wend's."""
    names = set(package.__all__)
    for thing in (getattr(package, name) for name in package.__all__):
        parts = {"": thing}
        for own in getattr(thing, "__mro__", ()):
            if own.__module__.startswith("wend"):
                parts.update({**getattr(own, "__annotations__", {}), **vars(own)})
        for name, part in parts.items():
            is_made_by_users = name == "__init__" and thing in (package.Map, package.Field)
            if not name.startswith("_") or is_made_by_users:
                names |= {name} | (parameters(part) if inspect.isfunction(part) else set())
    return names - {"", "__init__"}


if __name__ == "__main__":
    import wend

    print(*python_names(wend))
