"""The peer: ridge alternating least squares in NumPy, with batched solves.

run.js starts it once, and sends one JSON request a line.
"""

import json
import sys
import time

import numpy as np
from scipy import sparse


def fit_offsets(rows, cols, values, shape, shrinkage):
    """Shrunken means, by column and, if it has a shrinkage, by row."""
    n, d = shape
    mean, by_row = values.mean(), np.zeros(n)
    centred = values - mean
    column_counts = np.bincount(cols, minlength=d) + shrinkage["columns"]
    by_column = np.bincount(cols, centred, d) / column_counts
    if "rows" in shrinkage:
        row_counts = np.bincount(rows, minlength=n) + shrinkage["rows"]
        for _ in range(2):
            by_row = np.bincount(rows, centred - by_column[cols], n) / row_counts
            by_column = np.bincount(cols, centred - by_row[rows], d) / column_counts
    return by_row, by_column + mean


def solve_side(mask, data, other, penalty):
    """Every row's ridge regression on `other`. One product forms all the Gram matrices."""
    rank = other.shape[1]
    grams = (mask @ np.einsum("ja,jb->jab", other, other).reshape(len(other), -1)).reshape(-1, rank, rank)
    grams += penalty
    return np.linalg.solve(grams, (data @ other)[:, :, None])[:, :, 0]


def als(entries, shape, rank, ridge, shrinkage, steps, onTable=False):
    """The ridge is on the two factors or, as riemopt's is, on the fitted table."""
    rows, cols, values = entries
    by_row, by_column = fit_offsets(rows, cols, values, shape, shrinkage)
    left = values - by_row[rows] - by_column[cols]
    if len(values) > 0.1 * shape[0] * shape[1]:  # dense products are then the faster
        mask, data = np.zeros(shape), np.zeros(shape)
        mask[rows, cols], data[rows, cols] = 1, left
    else:
        data = sparse.csr_array((left, (rows, cols)), shape)
        mask = sparse.csr_array((np.ones(len(left)), data.indices, data.indptr), shape)
    # Entries of this size make the first Gram matrices as large as the later ones.
    size = np.sqrt(left.std() / np.sqrt(rank))
    row_factors, column_factors = None, size * np.random.default_rng(0).standard_normal((shape[1], rank))
    weights = np.sqrt(np.maximum(np.bincount(rows, minlength=shape[0]), 1))
    weights /= weights.mean()
    for step in range(steps):
        if step % 2 == 0:
            penalty = weights[:, None, None] * (column_factors.T @ column_factors) if onTable else np.eye(rank)
            row_factors = solve_side(mask, data, column_factors, ridge * penalty)
        else:
            penalty = (row_factors.T * weights) @ row_factors if onTable else np.eye(rank)
            column_factors = solve_side(mask.T, data.T, row_factors, ridge * penalty)
    return lambda i, j: by_row[i] + by_column[j] + np.einsum("ea,ea->e", row_factors[i], column_factors[j])


def as_entries(lists):
    return np.array(lists["rows"]), np.array(lists["cols"]), np.array(lists["values"], dtype=float)


def main():
    training = held_out = shape = None
    for line in sys.stdin:
        request = json.loads(line)
        if "training" in request:
            training, held_out = as_entries(request["training"]), as_entries(request["heldOut"])
            shape = tuple(request["shape"])
            print("{}", flush=True)
            continue
        began = time.perf_counter()
        predict = als(training, shape, **request)
        seconds = time.perf_counter() - began
        rmse = np.sqrt(np.mean((predict(*held_out[:2]) - held_out[2]) ** 2))
        print(json.dumps({"seconds": seconds, "rmse": rmse}), flush=True)


if __name__ == "__main__":
    main()
