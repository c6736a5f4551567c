"""Makes the calls in the left columns of docs/migrating.md, and answers with their inputs and results."""

import contextlib
import json
import sys

import numpy as np
import pymanopt
from pymanopt import manifolds, optimizers
from pymanopt.tools import diagnostics
from pyriemann.classification import MDM
from pyriemann.estimation import Covariances, Shrinkage
from pyriemann.geometry import tangentspace
from pyriemann.geometry.distance import distance_riemann
from pyriemann.geometry.geodesic import geodesic_riemann
from pyriemann.geometry.mean import mean_riemann
from pyriemann.geometry.median import median_riemann
from sklearn.decomposition import PCA, TruncatedSVD
from sklearn.preprocessing import StandardScaler

rng = np.random.default_rng(0)
np.random.seed(0)  # Pymanopt draws from the global generator
# Its search for the straight part of a plot fails on NumPy 2.5, so it is given steps of 1e-4 to 4e-3.
diagnostics.identify_linear_piece = lambda x, y, _: (np.arange(25, 36), np.polyfit(x[25:36], y[25:36], 1))


def pyriemann_calls():
    epochs = rng.standard_normal((4, 4)) @ rng.standard_normal((30, 4, 20)) + 5
    X = Covariances().transform(epochs)
    C, weights, labels = X[-1], rng.random(30), np.arange(30) % 3
    vectors = tangentspace.tangent_space(X, C)
    matrices = tangentspace.log_map_riemann(X, C, C12=True)
    rotations = [np.roll(X[0], k, (0, 1)) for k in range(4)]  # so that the channels have one scale
    return dict(
        X=X, C=C, weights=weights, labels=labels, signal=np.concatenate(epochs.transpose(0, 2, 1)),
        cov=Covariances("cov").transform(epochs),
        mean=mean_riemann(X, sample_weight=weights, tol=1e-12, maxiter=500, init=C),
        distances=[distance_riemann(A, C) for A in X],
        geodesic=geodesic_riemann(X[0], C, 0.3),
        vectors=vectors, fromVectors=tangentspace.untangent_space(vectors / 2, C),
        matrices=matrices, fromMatrices=tangentspace.exp_map_riemann(matrices / 2, C, Cm12=True),
        rotations=rotations, shrunkMean=mean_riemann(Shrinkage(0.2).transform(np.array(rotations)), tol=1e-12),
        predicted=MDM().fit(X, labels).predict(X),
        median=median_riemann(X, tol=1e-12, maxiter=2000),
    )


def sklearn_calls():
    X, Y = np.split(rng.standard_normal((60, 6)) @ rng.standard_normal((6, 6)) + np.arange(6), [50])

    def describe(model, prepare=lambda rows: rows):
        model.fit(prepare(X))
        return dict(
            components=model.components_, mean=getattr(model, "mean_", []), singularValues=model.singular_values_,
            variance=model.explained_variance_, ratio=model.explained_variance_ratio_, scores=model.transform(prepare(Y)),
        )

    scaled = describe(PCA(3), StandardScaler().fit(X).transform)
    return dict(X=X, Y=Y, plain=describe(PCA(3)), scaled=scaled, truncated=describe(TruncatedSVD(3, random_state=0)))


def pymanopt_calls():
    """Minimises ‖X − target‖² on each manifold; on Grassmann, −‖targetᵀX‖²."""
    root = rng.standard_normal((3, 3))
    cases = [
        ("spd", manifolds.SymmetricPositiveDefinite(3), root @ root.T + np.eye(3)),
        ("grassmann", manifolds.Grassmann(5, 2), rng.standard_normal((5, 2))),
        ("stiefel", manifolds.Stiefel(5, 2), rng.standard_normal((5, 2))),
        ("sphere", manifolds.Sphere(5), rng.standard_normal(5)),
        ("euclidean", manifolds.Euclidean(3, 2), rng.standard_normal((3, 2))),
        ("positive", manifolds.Positive(3, 2), rng.uniform(0.5, 2, (3, 2))),
        ("hyperbolic", manifolds.PoincareBall(3), rng.uniform(-0.3, 0.3, 3)),
        ("rotations", manifolds.SpecialOrthogonalGroup(3), rng.standard_normal((3, 3))),
        ("stiefel", manifolds.Stiefel(5, 2, k=3), rng.standard_normal((3, 5, 2))),
    ]
    return [solve(*case) for case in cases]


def solve(name, manifold, target):
    @pymanopt.function.numpy(manifold)
    def cost(X):
        return -np.sum((target.T @ X) ** 2) if name == "grassmann" else np.sum((X - target) ** 2)

    @pymanopt.function.numpy(manifold)
    def gradient(X):
        return -2 * target @ (target.T @ X) if name == "grassmann" else 2 * (X - target)

    @pymanopt.function.numpy(manifold)
    def hessian(_, V):
        return -2 * target @ (target.T @ V) if name == "grassmann" else 2 * V

    problem = pymanopt.Problem(manifold, cost, euclidean_gradient=gradient, euclidean_hessian=hessian)
    start = manifold.random_point()
    runs = {
        method.__name__: method(verbosity=0, max_time=60).run(problem, initial_point=start)
        for method in (optimizers.SteepestDescent, optimizers.ConjugateGradient, optimizers.TrustRegions)
        if (name, method) != ("hyperbolic", optimizers.ConjugateGradient)  # PoincareBall has no transport
    }
    tangent = problem.riemannian_gradient(start)
    return dict(
        name=name, target=target, shape=target.shape, start=start, startCost=cost(start),
        startGradient=start @ tangent if name == "rotations" else tangent,
        costs={method: run.cost for method, run in runs.items()},
        gradientOk=abs(diagnostics.check_directional_derivative(problem, start)[-1][0] - 2) < 0.2,  # what check_gradient plots
    )


if __name__ == "__main__":
    sys.stdin.readline()
    with contextlib.redirect_stdout(sys.stderr):
        answers = dict(pyriemann=pyriemann_calls(), sklearn=sklearn_calls(), pymanopt=pymanopt_calls())
    print(json.dumps(answers, default=lambda array: array.tolist()), flush=True)
