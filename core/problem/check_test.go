package problem_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/fixture"
)

const passes = problem.CheckedPart("")

// trial is one check of a kind, with what it needs to draw its problem.
type trial struct {
	*testing.T
	*rand.Rand
	seed uint64
}

func forSeeds(t *testing.T, body func(trial)) {
	seeds := uint64(300)
	if testing.Short() {
		seeds = 30
	}
	for seed := range seeds {
		body(trial{t, fixture.RNG(seed), seed})
	}
}

func (t trial) expect(what string, fails problem.CheckedPart, p problem.Problem, at []float64) {
	t.Helper()
	c := fixture.Must(problem.CheckGradient(t.Context(), p, at, t.seed))(t.T)
	if c.OK != (fails == passes) || (!c.OK && c.Part != fails) {
		t.Errorf("%s on %T, seed %d: %+v", what, p.Manifold(), t.seed, c)
	}
}

func (t trial) powerOfTen(lo, hi float64) float64 { return math.Pow(10, lo+(hi-lo)*t.Float64()) }

func (t trial) manifold() manifold.Manifold {
	d := 3 + t.IntN(4)
	named := func(name string, shape ...int) manifold.Manifold {
		return fixture.Must(manifold.Named(name, shape...))(t.T)
	}
	all := []manifold.Manifold{
		named("sphere", 2, d), named("stiefel", d, 2), named("spd", d, d), named("euclidean", d),
		named("positive", d), named("simplex", d), named("hyperbolic", d), named("rotations", d, d),
	}
	all = append(all, manifold.NewProduct(manifold.Part{Name: "a", On: all[0]}, manifold.Part{Name: "b", On: all[2]}))
	return all[t.IntN(len(all))]
}

func (t trial) point(m manifold.Manifold) []float64 {
	x, exported := make([]float64, m.Len()), make([]float64, m.Len())
	if err := manifold.RandomPoint(m, x, t.Rand); err != nil {
		t.Fatal(err)
	}
	m.Export(exported, x)
	return exported
}

// separable is the sum of term over the entries, where term gives a value and its derivative.
func separable(m manifold.Manifold, term func(i int, x float64) (value, slope float64)) *problem.Func {
	return &problem.Func{On: m, Cost: func(grad, x []float64, _ []int) (cost float64) {
		for i := range x {
			value, slope := term(i, x[i])
			cost, grad[i] = cost+value, slope
		}
		return cost
	}}
}

// quadratic is large·x₀² + Σ (i + 1)xᵢ², with the gradient of the small terms multiplied by factor.
func quadratic(m manifold.Manifold, large, factor float64) *problem.Func {
	return separable(m, func(i int, x float64) (value, slope float64) {
		if i == 0 {
			return large * x * x, 2 * large * x
		}
		return float64(i+1) * x * x, factor * 2 * float64(i+1) * x
	})
}

func mapCost(p *problem.Func, change func(float64) float64) *problem.Func {
	return &problem.Func{On: p.On, Cost: func(grad, x []float64, batch []int) float64 { return change(p.Cost(grad, x, batch)) }}
}

func TestCheckBesideLargeConstants(t *testing.T) {
	forSeeds(t, func(t trial) {
		m, constant := t.manifold(), t.powerOfTen(0, 10)
		for what, change := range map[string]func(float64) float64{
			"a constant":            func(cost float64) float64 { return cost + constant },
			"a constant taken back": func(cost float64) float64 { return cost + constant - constant },
			"a float32 cost":        func(cost float64) float64 { return float64(float32(cost)) },
		} {
			t.expect(what, passes, mapCost(quadratic(m, 1, 1), change), nil)
			t.expect(what, problem.CheckedGradient, mapCost(quadratic(m, 1, 2), change), nil)
		}
		t.expect("a constant that drowns the cost", passes, mapCost(quadratic(m, 1, 1), func(cost float64) float64 { return cost + 1e10*constant }), nil)
	})
}

func TestCheckBesideLargeTerms(t *testing.T) {
	forSeeds(t, func(t trial) {
		m, large := t.manifold(), t.powerOfTen(0, 9)
		t.expect("right signs", passes, quadratic(m, large, 1), nil)
		t.expect("wrong signs", problem.CheckedGradient, quadratic(m, large, -1), nil)
	})
}

func TestCheckAtAMinimum(t *testing.T) {
	forSeeds(t, func(t trial) {
		m, offset := t.manifold(), float64(t.IntN(2))*t.powerOfTen(-18, -3)
		at, constant := t.point(m), float64(t.IntN(2))
		for factor, outcome := range map[float64]problem.CheckedPart{1: passes, 2: problem.CheckedGradient, 0: problem.CheckedGradient} {
			t.expect("a distance", outcome, separable(m, func(i int, x float64) (value, slope float64) {
				gap := x - at[i] + offset
				return constant + gap*gap, factor * 2 * gap
			}), at)
		}
		t.expect("an eigenvector", passes, quadratic(manifold.NewStiefel(3, 1), 1, 1), []float64{1, offset, offset})
		t.expect("the origin", passes, quadratic(manifold.NewEuclidean(2), 1, 1), []float64{offset, offset})
	})
}

func TestCheckInAnyUnitsAndNearEdges(t *testing.T) {
	forSeeds(t, func(t trial) {
		m, unit, near := manifold.NewEuclidean(2), t.powerOfTen(-12, 12), t.powerOfTen(-6, 0)
		for factor, outcome := range map[float64]problem.CheckedPart{1: passes, 1.01: problem.CheckedGradient} {
			t.expect("a wave", outcome, separable(m, func(_ int, x float64) (value, slope float64) {
				return math.Sin(x / unit), factor * math.Cos(x/unit) / unit
			}), []float64{unit * t.NormFloat64(), unit * t.NormFloat64()})
			t.expect("a barrier", outcome, separable(m, func(_ int, x float64) (value, slope float64) {
				return math.Log(x - 1), factor / (x - 1)
			}), []float64{1 + near, 2})
			t.expect("a kink", outcome, separable(m, func(_ int, x float64) (value, slope float64) {
				return math.Abs(x - 1), math.Copysign(factor, x-1)
			}), []float64{1 - near, 2})
		}
		t.expect("a plateau", passes, separable(m, func(_ int, x float64) (value, slope float64) {
			return max(x, 1), max(math.Copysign(1, x-1), 0)
		}), []float64{1 - near, 0})
		t.expect("a single point", passes, quadratic(manifold.NewStiefel(1, 1), 1, 1), nil)
	})
}

func TestCheckWantsMeansOverABatch(t *testing.T) {
	forSeeds(t, func(t trial) {
		m, n := t.manifold(), 2+t.IntN(9)
		rows, cols := m.Shape()
		samples := fixture.Normal(t.Rand, n, rows*cols)
		// linear divides the cost and the gradient by the given numbers, or for 0 by the batch's size.
		linear := func(divisors ...int) *problem.Func {
			return &problem.Func{On: m, N: n, Cost: func(grad, x []float64, batch []int) (cost float64) {
				share := func(k int) float64 { return 1 / float64(cmp.Or(divisors[k], len(batch))) }
				for _, i := range batch {
					for j, a := range samples.Item(i) {
						cost, grad[j] = cost+share(0)*a*x[j], grad[j]+share(1)*a
					}
				}
				return cost
			}}
		}
		t.expect("means", passes, linear(0, 0), nil)
		t.expect("a gradient over n", problem.CheckedBatch, linear(0, n), nil)
		t.expect("a cost over n", problem.CheckedBatch, linear(n, 0), nil)
		t.expect("both over n", problem.CheckedBatch, linear(n, n), nil)
		t.expect("sums", problem.CheckedBatch, linear(1, 1), nil)
		p := linear(0, 0)
		p.Slope = func(grad, x []float64, batch []int) { p.Cost(grad, x, batch[:1]) }
		t.expect("a Slope of one sample", problem.CheckedBatch, p, nil)
	})
}

func TestCheckTestsAGivenHessian(t *testing.T) {
	forSeeds(t, func(t trial) {
		m, large := t.manifold(), t.powerOfTen(0, 3)
		at := t.point(m)
		if t.seed%4 == 0 {
			m = struct{ manifold.Manifold }{m} // with no formula for velocities
		}
		for factor, outcome := range map[float64]problem.CheckedPart{1: passes, 1.1: problem.CheckedHessian, 0: problem.CheckedHessian} {
			p := separable(m, func(_ int, x float64) (value, slope float64) { return large*x + x*x*x, large + 3*x*x })
			p.Hessian = func(product, x, direction []float64, _ []int) {
				for i := range x {
					product[i] = factor * 6 * x[i] * direction[i]
				}
			}
			t.expect("a cubic", outcome, p, at)
		}
	})
}
