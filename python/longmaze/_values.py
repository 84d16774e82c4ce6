"""Python's values as the library takes them. Each error names the argument."""
from __future__ import annotations

import difflib
import numbers
import os
from typing import Any, Mapping, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

Path = Union[str, "os.PathLike[str]"]

_KNOWN = {rule.name.replace("-", "_"): rule for rule in _native.known_rules()}
_READING = ("legend", "lines", "columns", "separator", "cell_width", "part")


def known_rules() -> dict[str, str]:
    """Each keyword that states a rule, with how its value is written and what it means."""
    return {keyword: f"{rule.value or 'True'}: {rule.help}" for keyword, rule in _KNOWN.items()}


def _word(keyword: str, value: object) -> str:
    if isinstance(value, (tuple, list, np.ndarray)):
        return ",".join(_word(keyword, part) for part in value)
    if isinstance(value, (str, numbers.Real)) and not isinstance(value, bool):
        return str(value)
    raise TypeError(f"{keyword} takes {_KNOWN[keyword].value}, not {value!r}")


def _words(keyword: str, value: object) -> list[str]:
    if not _KNOWN[keyword].value:
        if not isinstance(value, (bool, np.bool_)):
            raise TypeError(f"{keyword} takes True or False, not {value!r}")
        return [""] if value else []
    if isinstance(value, Mapping):
        return [f"{key}={_word(keyword, part)}" for key, part in value.items()]
    # A sequence of numbers is one value, such as a cell.
    if _KNOWN[keyword].repeats and isinstance(value, (tuple, list, np.ndarray)):
        if len(value) == 0 or not all(isinstance(part, numbers.Real) for part in value):
            return [_word(keyword, part) for part in value]
    return [_word(keyword, value)]


def settings(rules: Mapping[str, object]) -> list[_native.RuleSetting]:
    for keyword in rules.keys() - _KNOWN.keys():
        near = difflib.get_close_matches(keyword, _KNOWN, 1)
        raise TypeError(f"unknown keyword '{keyword}'; " +
                        (f"did you mean '{near[0]}'?" if near else "the rules are " + ", ".join(_KNOWN)))
    return [_native.RuleSetting(_KNOWN[keyword].name, word)
            for keyword, value in rules.items() if value is not None for word in _words(keyword, value)]


def rules_and_reading(keywords: Mapping[str, object]) -> tuple[list[_native.RuleSetting], list[_native.RuleSetting]]:
    """A legend may be a dict, and lines and columns (first, last)."""
    def word(value: object) -> str:
        if isinstance(value, Mapping):
            return ",".join(f"{key}={role}" for key, role in value.items())
        return "-".join(map(str, value)) if isinstance(value, (tuple, list)) else str(value)

    return (settings({key: value for key, value in keywords.items() if key not in _READING}),
            [_native.RuleSetting(key.replace("_", "-"), word(keywords[key]))
             for key in _READING if keywords.get(key) is not None])


def number(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, not {value!r}")
    return float(value)


def whole(name: str, value: Any, most: int = 2**31 - 1) -> int:
    """Also takes a float such as 5e6."""
    if not number(name, value).is_integer() or not 0 <= value <= most:
        raise ValueError(f"{name} must be a whole number from 0 to {most}, not {value!r}")
    return int(value)


def maybe_number(name: str, value: object) -> float | None:
    return None if value is None else number(name, value)


def maybe_whole(name: str, value: object) -> int | None:
    return None if value is None else whole(name, value, 2**63 - 1)


def limits(seconds: object, evaluations: object, target: object) -> tuple[float | None, int | None, float | None]:
    return maybe_number("seconds", seconds), maybe_whole("evaluations", evaluations), maybe_number("target", target)


def path(value: Path | None) -> str:
    return "" if value is None else os.fspath(value)


def cells(name: str, value: ArrayLike, axes: tuple[str, ...]) -> NDArray[Any]:
    array = np.asarray(value)
    if array.dtype.kind not in "biu":
        raise TypeError(f"{name} must have the dtype bool, or integers 0 and 1, not {array.dtype}")
    if array.ndim != len(axes) or 0 in array.shape[-2:]:
        raise ValueError(f"{name} must have the shape ({', '.join(axes)}), not {array.shape}")
    return array


def flags(name: str, array: NDArray[Any]) -> NDArray[np.uint8]:
    """A flat array of the same memory, if that is in reading order with a byte for each cell."""
    if array.dtype.kind != "b" and array.size > 0 and (array.min() < 0 or array.max() > 1):
        raise ValueError(f"{name} must hold only 0 and 1, not {array.min() if array.min() < 0 else array.max()}")
    return np.ascontiguousarray(array.view(np.uint8) if array.itemsize == 1 else array, np.uint8).reshape(-1)


def setting(value: object) -> str:
    """A strategy's parameter, as `--set` takes it."""
    if isinstance(value, (list, tuple)):
        return ",".join(map(setting, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
