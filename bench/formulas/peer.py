"""Python's side of the comparison: it runs Pymanopt, and judges every answer with JAX.

It answers each line of JSON on standard input with one on standard output.
"""

import json
import os
import statistics
import sys
import time
from importlib.metadata import version

if "RIEMOPT_SHARED" in os.environ:
    sys.path.append(os.path.join(os.environ["RIEMOPT_SHARED"], "peers"))
sys.dont_write_bytecode = True

import autograd
import jax
import numpy as np
import pymanopt
from pymanopt import manifolds, optimizers
from spaces import space
from translate import Formula

SOLVERS = {"CG": optimizers.ConjugateGradient, "TR": optimizers.TrustRegions}
# The cost alone ends a run, unless the solver can make no more progress.
SETTINGS = {"verbosity": 0, "max_iterations": 10**9, "min_gradient_norm": 1e-11, "min_step_size": 1e-14}
# A contender is dropped once it is this many times slower than another.
PLAINLY_SLOWER = 1.5


class Finished(Exception):
    pass


def load(arrays):
    return {name: np.fromfile(a["path"]).reshape(a["shape"]) for name, a in arrays.items()}


def typical_seconds(first, again, budget):
    """The median of up to five timings, of which `again` takes as many as fit in the budget."""
    times = [first]
    while len(times) < 5 and sum(times) + first < budget:
        times.append(again())
    return statistics.median(times)


class Peer:
    def describe(self):
        others = ", ".join(f"{name} {version(name)}" for name in ["JAX", "autograd", "NumPy"])
        return f"Pymanopt {pymanopt.__version__}, {others}"

    def prepare(self, variables, samples, constants, cost, start):
        """Returns JAX's cost and Euclidean gradient at the start."""
        jax.clear_caches()
        self.formula, self.variables = Formula(cost, variables), variables
        self.spaces = {name: space(**variable) for name, variable in variables.items()}
        samples = {name: a.astype(int) if self.formula.is_index(name) else a for name, a in load(samples).items()}
        self.data = samples, load(constants)
        self.on_device = jax.device_put(self.data)
        start = load(start)
        self.start = [each.to_peer(start[name]) for name, each in self.spaces.items()]
        self.evaluator = jax.jit(jax.value_and_grad(self.formula.on_jax))
        value, gradient = self.evaluator(start, *self.on_device)
        return {"cost": float(value), "gradient": {name: np.ravel(g).tolist() for name, g in gradient.items()}}

    def judge(self, point):
        shaped = {name: np.reshape(a, self.variables[name]["shape"]) for name, a in point.items()}
        return float(self.evaluator(shaped, *self.on_device)[0])

    def from_peer(self, parts):
        return {name: each.from_peer(part) for (name, each), part in zip(self.spaces.items(), parts)}

    def with_jax(self):
        """The cost, gradient and Hessian's product, as functions of lists of arrays."""

        def cost(x, data):
            return self.formula.on_jax(self.from_peer(x), *data)

        def hessian(x, v, data):
            return jax.jvp(lambda x: jax.grad(cost)(x, data), (x,), (v,))[1]

        compiled = [jax.jit(function) for function in (cost, jax.grad(cost), hessian)]
        for function, arguments in zip(compiled, (1, 1, 2)):
            jax.block_until_ready(function(*[self.start] * arguments, self.on_device))
        return [lambda *args, function=function: function(*args, self.on_device) for function in compiled]

    def with_autograd(self):
        def cost(x):
            return self.formula.on_autograd(self.from_peer(x), *self.data)

        np.testing.assert_allclose(cost(self.start), self.judge(self.from_peer(self.start)), rtol=1e-9)
        return cost, autograd.grad(cost), lambda x, v: autograd.make_hvp(cost)(x)[0](v)

    def trial(self, cost, gradient, _hessian):
        """Seconds for a cost and a gradient."""

        def once():
            began = time.perf_counter()
            jax.block_until_ready((cost(self.start), gradient(self.start)))
            return time.perf_counter() - began

        return typical_seconds(once(), once, budget=0.3)

    def race(self, target, slack, cap):
        """Finds Pymanopt's quickest way to a cost of target + slack. Failing that, the way that gets lowest."""
        backends = {"JAX": self.with_jax(), "autograd": self.with_autograd()}
        trials = {name: self.trial(*functions) for name, functions in backends.items()}
        kept = [name for name in sorted(trials, key=trials.get) if trials[name] <= PLAINLY_SLOWER * min(trials.values())]
        runs = []
        for backend in kept:
            for solver in SOLVERS:
                limit = min([cap, *(PLAINLY_SLOWER * run["seconds"] for run in runs if run["end"] == "reached")])

                def run(backend=backend, solver=solver, limit=limit):
                    return self.solve(SOLVERS[solver], backends[backend], target, slack, limit)

                result = run()
                if result["end"] != "capped":
                    result["seconds"] = typical_seconds(result["seconds"], lambda: run()["seconds"], budget=1)
                runs.append(result | {"method": f"{solver}, {backend}"})
            if all(run["end"] == "capped" for run in runs):
                break  # the slower back end would take the same steps
        reached = [run for run in runs if run["end"] == "reached"]
        lowest = [run for run in runs if run["cost"] <= min(run["cost"] for run in runs) + slack]
        best = min(reached or lowest, key=lambda run: run["seconds"])
        point = self.from_peer(best.pop("point"))
        return best | {"cost": self.judge(point), "dropped": [name for name in backends if name not in kept]}

    def solve(self, solver, functions, target, slack, limit):
        """One run. It ends at the first point that is good enough, even a line search's trial."""
        cost_of, gradient_of, hessian_of = functions
        parts = [each.manifold for each in self.spaces.values()]
        manifold = manifolds.Product(parts) if len(parts) > 1 else parts[0]
        records, latest = [], {"point": [None]}

        def elapsed():
            return time.perf_counter() - began

        def as_arrays(values):
            if elapsed() > limit:
                raise Finished("capped")
            return [np.asarray(v) for v in values] if len(parts) > 1 else np.asarray(values[0])

        @pymanopt.function.numpy(manifold)
        def cost(*x):
            value = float(cost_of(list(x)))
            if not records or value < records[-1]["cost"]:
                records.append({"cost": value, "seconds": elapsed(), "point": x})
            if value <= target + slack:
                raise Finished("reached")
            return value if np.isfinite(value) else np.inf

        @pymanopt.function.numpy(manifold)
        def gradient(*x):
            # Trust regions ask for it again with every product of the Hessian.
            if not all(a is b for a, b in zip(x, latest["point"])):
                latest.update(point=x, gradient=as_arrays(gradient_of(list(x))))
            return latest["gradient"]

        @pymanopt.function.numpy(manifold)
        def hessian(*both):
            return as_arrays(hessian_of(list(both[: len(parts)]), list(both[len(parts) :])))

        problem = pymanopt.Problem(manifold, cost, euclidean_gradient=gradient, euclidean_hessian=hessian)
        began, end = time.perf_counter(), "stopped"
        try:
            with np.errstate(all="ignore"):
                start = self.start if len(parts) > 1 else self.start[0]
                solver(max_time=limit, **SETTINGS).run(problem, initial_point=start)
        except Finished as finished:
            end = str(finished)
        except np.linalg.LinAlgError:
            pass  # a step left the manifold, and the lowest point before it stands
        arrival = next(record for record in records if record["cost"] <= records[-1]["cost"] + slack)
        # A run that has long stood still has found its minimum, though it may not have noticed.
        if end != "reached" and elapsed() > limit:
            end = "capped" if arrival["seconds"] > limit / 2 or len(records) < 10 else "stopped"
        seconds = {"reached": records[-1]["seconds"], "capped": limit, "stopped": arrival["seconds"]}[end]
        return records[-1] | {"end": end, "seconds": seconds}


peer = Peer()
for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps(getattr(peer, request.pop("do"))(**request)), flush=True)
