"""Solves a small zero-sum game by the simplex method."""

from collections.abc import Sequence

_TINY = 1e-9


def solve(payoffs: Sequence[Sequence[float]]) -> tuple[float, list[float]]:
    """The most that the row player can make sure of, and the mix of rows that does it."""
    rows, columns = len(payoffs), len(payoffs[0])
    lift = 1 - min(map(min, payoffs))  # the method needs a game of positive value
    tableau = [
        [*(payoff + lift for payoff in row), *(float(n == slack) for slack in range(rows)), 1.0]
        for n, row in enumerate(payoffs)
    ]
    tableau.append([-1.0] * columns + [0.0] * (rows + 1))
    while gainful := [n for n, cost in enumerate(tableau[-1][:-1]) if cost < -_TINY]:
        _pivot(tableau, gainful[0])
    *prices, total = tableau[-1][columns:]
    return 1 / total - lift, [price / total if price > _TINY else 0.0 for price in prices]


def _pivot(tableau: list[list[float]], column: int) -> None:
    limits = (row for row in tableau[:-1] if row[column] > _TINY)
    tightest = min(limits, key=lambda row: row[-1] / row[column])
    tightest[:] = [entry / tightest[column] for entry in tightest]
    for row in tableau:
        if row is not tightest and (factor := row[column]):
            row[:] = [entry - factor * pivot for entry, pivot in zip(row, tightest, strict=True)]
