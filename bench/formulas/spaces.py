"""Pymanopt's manifold for each of riemopt's, and the conversion between their points."""

import math
from typing import Callable, NamedTuple

import numpy as np
from pymanopt import manifolds


class Space(NamedTuple):
    manifold: object
    to_peer: Callable = lambda point: point
    from_peer: Callable = lambda point: point


class PoincareBall(manifolds.PoincareBall):
    """Conjugate gradients need a transport. This is the one that Pymanopt gives its other open sets."""

    def transport(self, point_a, point_b, tangent_vector_a):
        return tangent_vector_a


def space(manifold, shape):
    size = math.prod(shape)
    match manifold:
        case "euclidean":
            return Space(manifolds.Euclidean(size), np.ravel, lambda x: x.reshape(shape))
        case "positive":
            return Space(manifolds.Positive(size, 1), lambda x: x.reshape(size, 1), lambda x: x.reshape(shape))
        case "sphere" if len(shape) == 1:
            return Space(manifolds.Sphere(size))
        case "sphere":  # Pymanopt's unit vectors are columns
            return Space(manifolds.Oblique(*reversed(shape)), np.transpose, lambda x: x.T)
        case "simplex":  # Pymanopt has none, but square roots lie on a sphere with the same geometry
            sphere = space("sphere", shape)
            return Space(sphere.manifold, lambda x: sphere.to_peer(np.sqrt(x)), lambda x: sphere.from_peer(x) ** 2)
        case "hyperbolic":
            return Space(PoincareBall(shape[-1], k=math.prod(shape[:-1])))
    copies, (rows, columns) = math.prod(shape[:-2]), shape[-2:]
    match manifold:
        case "rotations":
            return Space(manifolds.SpecialOrthogonalGroup(rows, k=copies))
        case "spd":
            return Space(manifolds.SymmetricPositiveDefinite(rows, k=copies))
        case "stiefel":
            return Space(manifolds.Stiefel(rows, columns, k=copies))
        case "grassmann":
            return Space(manifolds.Grassmann(rows, columns, k=copies))
    raise NotImplementedError(manifold)
