"""Solves Pymanopt's real-valued examples with Pymanopt, and prints their costs as JSON.

The sizes, manifolds and optimisers are the examples' own. wasm/js/test/pymanopt.test.js
draws the same data, and holds riemopt to these costs.
"""

import json
import sys

import autograd.numpy as np
import pymanopt
from autograd.scipy.special import logsumexp
from pymanopt import manifolds
from pymanopt.optimizers import ConjugateGradient, SteepestDescent, TrustRegions

STARTS = 10  # for costs with several local minima
state = 0


def uniform():
    global state
    state = (state * 1664525 + 1013904223) % 2**32
    return (state + 0.5) / 2**32


def normal(*shape):
    draws = [np.sqrt(-2 * np.log(uniform())) * np.cos(2 * np.pi * uniform()) for _ in range(np.prod(shape))]
    return np.reshape(np.array(draws), shape)


def symmetric(n):
    A = normal(n, n)
    return (A + A.T) / 2


def solve(manifold, cost, optimizer, starts=1):
    problem = pymanopt.Problem(manifold, pymanopt.function.autograd(manifold)(cost))
    costs = sorted(float(optimizer.run(problem).cost) for _ in range(starts))
    print(*costs, file=sys.stderr)
    return costs[0]


quiet = dict(verbosity=0)


def dominant_eigenvector():
    A = symmetric(128)
    return solve(manifolds.Sphere(128), lambda x: -x @ A @ x, SteepestDescent(**quiet))


def dominant_subspace():
    A = symmetric(128)
    return solve(manifolds.Grassmann(128, 3), lambda U: -np.sum(U * (A @ U)), TrustRegions(**quiet))


def pca():
    X = normal(200, 3) * np.array([3, 2, 1])
    X = X - X.mean(axis=0)
    return solve(manifolds.Stiefel(3, 2), lambda W: np.sum((X - X @ W @ W.T) ** 2), TrustRegions(**quiet))


def unit_norm_columns():
    A = normal(8, 5).T
    return solve(manifolds.Oblique(5, 8), lambda X: np.sum((X - A) ** 2) / 2, ConjugateGradient(**quiet))


def low_rank():
    A = normal(5, 4)
    optimizer = ConjugateGradient(beta_rule="PolakRibiere", **quiet)
    return solve(manifolds.FixedRankEmbedded(5, 4, 2), lambda U, s, Vt: np.sum(((U * s) @ Vt - A) ** 2), optimizer)


def low_rank_psd():
    F = normal(1000, 5)
    A = F @ F.T
    return solve(manifolds.PSDFixedRank(1000, 5), lambda Y: np.sum((Y @ Y.T - A) ** 2), TrustRegions(**quiet))


def rank_k_correlation():
    A = symmetric(10)
    return solve(manifolds.Oblique(3, 10), lambda X: np.sum((X.T @ X - A) ** 2) / 4, TrustRegions(**quiet), STARTS)


def rotations():
    M = np.array([normal(3, 10) @ normal(3, 10).T for _ in range(10)])
    return solve(manifolds.SpecialOrthogonalGroup(3, k=10), lambda R: -np.sum(R * M), SteepestDescent(**quiet))


def packing():
    pairs, softness = np.triu_indices(24, 1), 0.005
    optimizer = ConjugateGradient(min_gradient_norm=1e-8, max_iterations=1e5, **quiet)
    return solve(manifolds.Elliptope(24, 3), lambda X: softness * logsumexp((X @ X.T)[pairs] / softness), optimizer, STARTS)


def regression():
    X, y = normal(200, 3), normal(200)
    return solve(manifolds.Euclidean(3), lambda w: np.sum((X @ w - y) ** 2), TrustRegions(**quiet))


def gaussian_mixture():
    clusters = [(100, [-4, 1], [[1.7, 0], [0, 1]]), (600, [0, 0], [[1, 1], [0, 1.4]]), (300, [2, -1], [[0.7, 0], [0, 0.7]])]
    X = np.concatenate([normal(n, 2) @ np.array(factor) + np.array(mean) for n, mean, factor in clusters])

    def cost(logits, means, covariances):
        gaps = X - means[:, None]
        squares = np.sum(np.matmul(gaps, np.linalg.inv(covariances)) * gaps, axis=2)
        scales = logits - logsumexp(logits) - np.log(2 * np.pi) - np.log(np.linalg.det(covariances)) / 2
        return -np.mean(logsumexp(scales[:, None] - squares / 2, axis=0))

    parts = [manifolds.Euclidean(3), manifolds.Euclidean(3, 2), manifolds.SymmetricPositiveDefinite(2, k=3)]
    return solve(manifolds.Product(parts), cost, ConjugateGradient(**quiet), STARTS)


EXAMPLES = [
    dominant_eigenvector, dominant_subspace, pca, unit_norm_columns, low_rank, low_rank_psd,
    rank_k_correlation, rotations, packing, regression, gaussian_mixture,
]

if __name__ == "__main__":
    costs = {}
    for example in EXAMPLES:
        state = 1
        np.random.seed(0)
        print(example.__name__, end=": ", file=sys.stderr)
        costs[example.__name__] = example()
    print(json.dumps(costs, indent=2))
