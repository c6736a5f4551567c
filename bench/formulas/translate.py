"""Runs a formula's text, unchanged, on JAX and on autograd."""

import operator
import re

import autograd.numpy as anp
import autograd.scipy.special
import jax
import jax.numpy as jnp
import numpy as np

jax.config.update("jax_enable_x64", True)

BY_ELEMENT = "sqrt exp log log1p abs tanh cosh sin cos arccosh maximum minimum logaddexp".split()
REDUCTIONS = "sum mean logsumexp norm".split()


class Formula:
    def __init__(self, text, variables):
        lines = [code for line in text.splitlines() if (code := line.partition("#")[0].strip())]
        self.text = "\n".join(lines)
        self.code = compile("\n".join([*lines[:-1], f"_cost = {lines[-1]}"]), "formula", "exec")
        self.variables = variables
        measured = {self.manifold_of(name) for name in re.findall(r"\bdist\(\s*(\w+)", self.text)}
        if len(measured) > 1:
            raise NotImplementedError("dist on several manifolds in one formula")
        self.measured = measured.pop() if measured else None

    def manifold_of(self, name):
        if name in self.variables:
            return self.variables[name]["manifold"]
        return self.manifold_of(re.search(rf"^{name}\s*=\s*(\w+)", self.text, re.M)[1])

    def is_index(self, name):
        return re.search(rf"\[{name}\b", self.text) is not None

    def evaluate(self, names):
        exec(self.code, names)
        return names["_cost"]

    def on_jax(self, point, samples, constants):
        known = functions(jnp, jax.scipy.special.logsumexp, self.measured) | constants | point
        if not samples:
            return self.evaluate(known)
        return jnp.mean(jax.vmap(lambda sample: self.evaluate(known | sample))(samples))

    def on_autograd(self, point, samples, constants):
        known = functions(anp, autograd.scipy.special.logsumexp, self.measured)
        if not samples:
            return self.evaluate(known | constants | point)
        names = {name: stacked_function(name, function) for name, function in known.items()}
        names |= {name: Stacked.shared(value) for name, value in (constants | point).items()}
        return anp.mean(self.evaluate(names | {name: Stacked(value) for name, value in samples.items()}).all)


def functions(xp, logsumexp, measured):
    """The names that a formula may call, on the NumPy look-alike xp."""

    def root(square):  # with a gradient of zero at zero
        return xp.where(square > 0, xp.sqrt(xp.where(square > 0, square, 1.0)), 0.0)

    def norm(a, axis=None):
        return root(xp.sum(a * a, axis=axis))

    def diagonal(a):
        return xp.sum(a * np.eye(a.shape[-1]), axis=-1)

    def spd(a, b):
        w = xp.linalg.inv(xp.linalg.cholesky(a))
        return norm(xp.log(xp.linalg.eigh(w @ b @ xp.swapaxes(w, -1, -2))[0]), -1)

    def hyperbolic(a, b):
        return 2 * xp.arcsinh(norm(a - b, -1) / xp.sqrt((1 - xp.sum(a * a, axis=-1)) * (1 - xp.sum(b * b, axis=-1))))

    def sphere(a, b):
        return 2 * xp.arctan2(norm(a - b, -1), norm(a + b, -1))

    named = {name: getattr(xp, name) for name in [*BY_ELEMENT, "sum", "mean", "eye"]} | {
        "norm": norm,
        "logsumexp": logsumexp,
        "trace": lambda a: xp.sum(diagonal(a), axis=-1),
        "diag": lambda a: xp.diag(a) if a.ndim == 1 else diagonal(a),
        "outer": lambda a, b: a[..., :, None] * b[..., None, :],
        "solve": lambda a, b: xp.linalg.inv(a) @ b,  # one factorisation for all the samples, and then a product
        "inv": xp.linalg.inv,
        "cholesky": xp.linalg.cholesky,
        "logdet": lambda a: xp.linalg.slogdet(a)[1],
    }
    if measured:
        named["dist"] = {"spd": spd, "hyperbolic": hyperbolic, "sphere": sphere}[measured]
    return named


class Stacked:
    """Stands in for vmap, which autograd lacks. The first axis of `all` runs over the samples, or has length 1."""

    def __init__(self, values):
        self.all, self.shape = values, anp.shape(values)[1:]
        self.ndim, self.is_shared = len(self.shape), anp.shape(values)[0] == 1

    @staticmethod
    def shared(value):
        return value if isinstance(value, Stacked) else Stacked(anp.reshape(value, (1, *anp.shape(value))))

    @property
    def T(self):
        return Stacked(anp.transpose(self.all, (0, *range(self.ndim, 0, -1))))

    def __neg__(self):
        return Stacked(-self.all)

    def __getitem__(self, index):
        if isinstance(index, Stacked):
            return Stacked(self.all[0][index.all] if self.is_shared else self.all[np.arange(len(index.all)), index.all])
        return Stacked(self.all[(slice(None), *np.index_exp[index])])

    def __matmul__(self, other):
        if self.ndim == other.ndim == 1 and self.is_shared:
            return Stacked(other.all @ self.all[0])
        if other.is_shared and other.ndim <= 2:  # one large product, as a person would write it
            return Stacked(anp.dot(self.all, other.all[0]) if self.ndim == 1 else self.all @ other.all[0])
        if self.is_shared and other.ndim == 1:
            return Stacked(anp.tensordot(other.all, self.all[0], (1, self.ndim - 1)))
        left, right = self[None] if self.ndim == 1 else self, other[:, None] if other.ndim == 1 else other
        product = broadcasting(anp.matmul)(left, right)
        product = product[..., 0, :] if self.ndim == 1 else product
        return product[..., 0] if other.ndim == 1 else product


def broadcasting(function):
    def apply(*args):
        most = max(a.ndim for a in args if isinstance(a, Stacked))
        return Stacked(function(*(a[(None,) * (most - a.ndim)].all if isinstance(a, Stacked) else a for a in args)))

    return lambda *args: apply(*args) if any(isinstance(a, Stacked) for a in args) else function(*args)


for _name in ["add", "sub", "mul", "truediv", "pow"]:
    _apply = broadcasting(getattr(operator, _name))
    setattr(Stacked, f"__{_name}__", _apply)
    setattr(Stacked, f"__r{_name}__", lambda a, b, apply=_apply: apply(b, a))


def stacked_function(name, function):
    def reduce(a, axis=None):
        return Stacked(function(a.all, axis=tuple(range(1, a.ndim + 1)) if axis is None else axis % a.ndim + 1))

    if name in REDUCTIONS:
        return reduce
    special = {
        "eye": lambda d: Stacked.shared(np.eye(d)),
        "solve": lambda a, b: Stacked(anp.linalg.inv(a.all)) @ b,
        "diag": lambda a: a * Stacked.shared(np.eye(a.shape[0])) if a.ndim == 1 else Stacked(function(a.all)),
    }
    return special.get(name, broadcasting(function))
