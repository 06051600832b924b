"""Reads the stone's display as a person would. A picture is five rows, separated by spaces."""

KEY = "..... ##... ##### ##.#. ....."
SWORD = "..#.. .###. ..#.. ..#.. ..#.."

_WIDE = """
.###. ..#.. .###. .###. .#.#. .###. .###. .###. .###. .###.
.#.#. .##.. ...#. ...#. .#.#. .#... .#... ...#. .#.#. .#.#.
.#.#. ..#.. .###. .###. .###. .###. .###. ...#. .###. .###.
.#.#. ..#.. .#... ...#. ...#. ...#. .#.#. ...#. .#.#. ...#.
.###. .###. .###. .###. ...#. .###. .###. ...#. .###. .###.
"""
_NARROW = """
## .# ## ## #. ## #. ## ## ##
## .# .# .# #. #. #. .# ## ##
## .# ## ## ## ## ## .# .. ##
## .# #. .# .# .# ## .# ## .#
## .# ## ## .# ## ## .# ## .#
"""


def _glyphs(font: str) -> list[tuple[str, ...]]:
    return list(zip(*(line.split() for line in font.strip().splitlines()), strict=True))


_NUMBERS = {" ".join(rows): digit for digit, rows in enumerate(_glyphs(_WIDE))} | {
    " ".join(f"{left}.{right}" for left, right in zip(tens_rows, ones_rows, strict=True)): 10 * tens + ones
    for tens, tens_rows in enumerate(_glyphs(_NARROW))
    for ones, ones_rows in enumerate(_glyphs(_NARROW))
}


def number(picture: str) -> int | None:
    return _NUMBERS.get(picture)


def passkey(film: list[str]) -> int:
    """The digits between the last two keys."""
    start, end = [index for index, picture in enumerate(film) if picture == KEY][-2:]
    digits = [str(_NUMBERS[picture]) for picture in film[start:end] if picture in _NUMBERS]
    if len(digits) != 6:
        raise AssertionError(f"the stone showed {digits}, not six digits")
    return int("".join(digits))
