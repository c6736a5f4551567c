package solver_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/centroid"
	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/harness"
	"github.com/riemopt/riemopt/internal/pca"
)

func TestTrajectoriesOfTheAuthorsSolver(t *testing.T) {
	var cases map[string]struct {
		Data, Start       fixture.Nested
		Step              float64
		Batch, InnerSteps int
		Indices           [][]int
		Runs              map[solver.Method]struct {
			Threshold       float64
			Cost, GradNorm  []float64
			InnerStepsTaken []int
			Points          fixture.Nested
		}
	}
	fixture.JSON(t, "reference/trajectories.json", &cases)
	problems := map[string]problem.Problem{
		"centroid": fixture.Must(centroid.New(t.Context(), cases["centroid"].Data.Array, problem.CentroidOptions{}, nil))(t),
		"pca":      fixture.Must(pca.New(t.Context(), cases["pca"].Data.Array, problem.PCAOptions{Rank: 2, Uncentred: true}, nil))(t),
	}
	for name, p := range problems {
		for _, method := range []solver.Method{solver.SRG, solver.SRGPlus} {
			t.Run(name+"/"+string(method), func(t *testing.T) {
				c, want := cases[name], cases[name].Runs[method]
				draw := func(batch []int, loop, step int) { copy(batch, c.Indices[loop%4][(step-1)*c.Batch:]) }
				result := solveWith(t, p, harness.Harness{Draw: draw}, solver.Settings{
					Method: method, Start: c.Start.Data, Step: c.Step, Batch: c.Batch, InnerSteps: c.InnerSteps,
					Threshold: want.Threshold, MaxPasses: 16, Trace: 1000,
				})

				iteration, passes, worst := 0, 1.0, 0.0
				for loop := range 5 {
					check := result.History[loop]
					if check.Iteration != iteration {
						t.Fatalf("loop %d began at iteration %d, not %d", loop, check.Iteration, iteration)
					}
					worst = max(worst, floats.Distance(result.Trace[iteration].Point.Data, want.Points.Item(loop), math.Inf(1)))
					fixture.Near(t, "cost", check.Cost, want.Cost[loop], 1e-10)
					fixture.Near(t, "gradient norm", check.GradNorm, want.GradNorm[loop], 1e-10)
					fixture.Near(t, "passes", check.Passes, passes, 1e-14)
					if loop > 0 && check.EarlyExit != (want.InnerStepsTaken[loop-1] < c.InnerSteps) {
						t.Errorf("before loop %d, EarlyExit is %v", loop, check.EarlyExit)
					}
					steps := want.InnerStepsTaken[min(loop, 3)]
					iteration += steps + 1
					passes += 1 + float64(2*steps*c.Batch)/float64(p.Samples())
				}
				t.Logf("largest error in a point: %.2g", worst)
				fixture.AtMost(t, "largest error in a point", worst, 1e-10)
			})
		}
	}
}

// On the circle, with fᵢ = −aᵢ·w, each recurrence is a line of trigonometry in the
// angle: the retraction turns by atan(step), and the transport scales by the turn's cosine.
func TestTrajectoriesOnTheCircle(t *testing.T) {
	const step, innerSteps, start = 0.2, 4, 0.3
	targets := [][2]float64{{1, 2}, {-0.5, 3}, {0.2, -1}}
	slope := func(i int, angle float64) float64 {
		return targets[i][0]*math.Sin(angle) - targets[i][1]*math.Cos(angle)
	}
	p := &problem.Func{On: manifold.NewStiefel(2, 1), N: len(targets), Cost: func(grad, w []float64, batch []int) float64 {
		for _, i := range batch {
			floats.AddScaled(grad, -1/float64(len(batch)), targets[i][:])
		}
		return floats.Dot(grad, w)
	}}
	drawn := func(loop, step int) int { return (loop + step*step) % len(targets) }
	draw := func(batch []int, loop, step int) { batch[0] = drawn(loop, step) }

	for _, method := range []solver.Method{solver.SRG, solver.SVRG} {
		trace := solveWith(t, p, harness.Harness{Draw: draw}, solver.Settings{
			Method: method, Start: []float64{math.Cos(start), math.Sin(start)}, Step: step, Batch: 1, InnerSteps: innerSteps, Trace: 1000,
		}).Trace
		angle := start
		for loop := range 3 {
			anchor, full := angle, (slope(0, angle)+slope(1, angle)+slope(2, angle))/3
			from, v := anchor, full
			for k := range innerSteps + 1 {
				w := trace[loop*(innerSteps+1)+k].Point.Data
				fixture.Near(t, string(method)+"'s angle", math.Atan2(w[1], w[0]), angle, 1e-13)
				if method == solver.SVRG {
					from, v = anchor, full
				}
				if i := drawn(loop, k); k > 0 {
					v = slope(i, angle) + math.Cos(angle-from)*(v-slope(i, from))
				}
				from, angle = angle, angle-math.Atan(step*v)
			}
		}
	}
}
