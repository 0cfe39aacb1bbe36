"""How maps and answers draw themselves."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from pathlib import Path

from ._library import lib
from ._native import Handle, PictureHandle, make, written
from ._snapshot import Snapshot
from ._solving import poll, take_solver


def is_png(path: str | os.PathLike[str]) -> bool:
    """Whether a picture's name asks for PNG, and not for SVG."""
    ending = Path(path).suffix.lower()
    if ending not in (".svg", ".png"):
        raise ValueError(f"a picture's name must end in .svg or .png, not {os.fspath(path)!r}")
    return ending == ".png"


def replace_file(path: str | os.PathLike[str], content: bytes) -> None:
    """A failure leaves an older file as it was."""
    target = Path(path).resolve()
    draft = target.with_name(f".wend-{os.urandom(6).hex()}")
    try:
        draft.write_bytes(content)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)


class Drawable(ABC):
    @abstractmethod
    def _subject(self) -> tuple[Snapshot, Handle | int | None]:
        """The map, and the answer to draw on it."""

    def _layout(self) -> Handle:
        grid, answer = self._subject()
        name = grid.source.name.encode(errors="replace") if grid.source.name else None
        solver = take_solver([], {})
        return make(PictureHandle, lib.glue_picture, poll(), solver, grid.handle, answer, name)

    def to_svg(self) -> str:
        """One <svg> element, with a caption and a legend."""
        return written(lib.wend_picture_write_svg, self._layout()).decode()

    def to_png(self) -> bytes:
        """The same picture as a PNG file's bytes."""
        return written(lib.wend_picture_write_png, None, self._layout())

    def to_text(self) -> str:
        """The picture in ASCII, a line a row, and a legend."""
        grid, answer = self._subject()
        return written(lib.wend_write_text_picture, None, grid.handle, answer, 0).decode()

    def picture(self, path: str | os.PathLike[str]) -> None:
        """Write the picture to a .svg or .png file. A failure leaves an older file as it was."""
        replace_file(path, self.to_png() if is_png(path) else self.to_svg().encode())

    def _repr_svg_(self) -> str | None:
        return self.to_svg()
