"""Python's side of the comparison: it makes the data, runs the peers and judges every answer.

It answers each line of JSON on standard input with one on standard output.
"""

import json
import sys
import time

import numpy as np
import pyriemann
import sklearn
from pyriemann.geometry.mean import mean_riemann
from sklearn.decomposition import PCA
from threadpoolctl import threadpool_info


def generate(file=None, wishart=None, table=None):
    rng = np.random.default_rng(0)
    if wishart:
        n, d = wishart
        signals = rng.standard_normal((d, d)) @ rng.standard_normal((n, d, 2 * d))
        return signals @ signals.transpose(0, 2, 1) / (2 * d)
    if table:  # variances 1/k, along random directions
        n, d = table
        k = min(n, d)
        directions = np.linalg.qr(rng.standard_normal((d, k))).Q
        return rng.standard_normal((n, k)) / np.sqrt(np.arange(1, k + 1)) @ directions.T
    return np.load(file)


class Python:
    def prepare(self, data, options, path):
        self.data, self.rank = np.ascontiguousarray(generate(**data)), options.get("rank")
        self.data.tofile(path)
        if self.rank:
            self.centred = self.data - self.data.mean(axis=0)
            self.optimum = np.sum(np.linalg.svd(self.centred, compute_uv=False)[self.rank :] ** 2)
        return self.data.shape

    def run(self):
        start = time.perf_counter()
        point = PCA(self.rank).fit(self.data).components_.T if self.rank else mean_riemann(self.data)
        return {"seconds": time.perf_counter() - start, "point": point.ravel().tolist()}

    def judge(self, point):
        point = np.reshape(point, (self.data.shape[1], -1))
        if self.rank:  # the relative gap in the cost
            basis = np.linalg.qr(point).Q
            return abs(np.sum((self.centred - self.centred @ basis @ basis.T) ** 2) / self.optimum - 1)
        # Half the gradient's norm bounds the distance to the mean.
        u, s, _ = np.linalg.svd(np.linalg.solve(np.linalg.cholesky(point), np.linalg.cholesky(self.data)))
        return np.linalg.norm(np.mean(u * 2 * np.log(s)[:, None, :] @ u.transpose(0, 2, 1), axis=0))

    def describe(self):
        blas = next(pool for pool in threadpool_info() if pool["user_api"] == "blas")
        return (
            f"pyRiemann {pyriemann.__version__}, scikit-learn {sklearn.__version__}, NumPy {np.__version__} "
            f"on {blas['internal_api']} ({blas.get('architecture')}, {blas['num_threads']} threads)"
        )


python = Python()
for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps(getattr(python, request.pop("do"))(**request)), flush=True)
