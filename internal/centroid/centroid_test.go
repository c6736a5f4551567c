package centroid_test

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/geometry"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/core/synth"
	"github.com/riemopt/riemopt/internal/centroid"
	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/parallel"
	"github.com/riemopt/riemopt/internal/stack"
)

// ofRank returns n matrices, d×d, that share a range.
func ofRank(t *testing.T, n, d, rank int) array.Array {
	sources := fixture.Must(synth.SPD(t.Context(), synth.SPDOptions{N: n, D: rank, Condition: 3, Spread: 0.3}))(t)
	mix, matrices := fixture.Matrix(fixture.Normal(fixture.RNG(1), d, rank)), array.Of(make([]float64, n*d*d), n, d, d)
	for i := range n {
		mat.NewDense(d, d, matrices.Item(i)).Product(mix, mat.NewDense(rank, rank, sources.Item(i)), mix.T())
	}
	return matrices
}

// solveInTeam gives each member a goroutine and its own matrices, and returns the leader's answer.
func solveInTeam(ctx context.Context, matrices array.Array, options problem.CentroidOptions, members int) (*solver.Result, int, error) {
	type part struct {
		at      int
		numbers []float64
	}
	mail := make([]chan part, members*members) // by receiver, then sender
	for k := range mail {
		mail[k] = make(chan part, 2)
	}
	solve := func(member int) (*solver.Result, int, error) {
		receive := func(all []float64) error {
			for from := range members {
				if from != member {
					p := <-mail[member*members+from]
					copy(all[p.at:], p.numbers)
				}
			}
			return ctx.Err()
		}
		n, d := matrices.Shape[0], matrices.Shape[1]
		team := &parallel.Team{
			Member: member, Members: members, Samples: n, ReceiveParts: receive,
			Exchange: func(all []float64, lo, hi int) error {
				for to := range members {
					if to != member {
						mail[to*members+member] <- part{lo, slices.Clone(all[lo:hi])}
					}
				}
				return receive(all)
			},
			SendToLeader: func(numbers []float64, lo int) error {
				mail[member] <- part{lo, numbers}
				return context.Canceled
			},
		}
		lo, hi := n*member/members, n*(member+1)/members
		return centroid.Solve(ctx, array.Of(matrices.Data[lo*d*d:hi*d*d], hi-lo, d, d), options, team, solver.Settings{})
	}
	var followers sync.WaitGroup
	defer followers.Wait()
	for member := 1; member < members; member++ {
		followers.Go(func() { _, _, _ = solve(member) })
	}
	return solve(0)
}

func TestCoresAndTeamsChangeNoBit(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	const d = 24
	grain := stack.Grain(d)
	sizes := []int{2*grain.Shard - 1, 2 * grain.Shard, 4*grain.Shard + 1, 8*grain.Shard - 1, 8 * grain.Shard, 16*grain.Shard + 3}
	if testing.Short() {
		sizes = sizes[1:3]
	}
	for _, rank := range []int{d, 16, 5} {
		for k, n := range sizes {
			matrices, options := ofRank(t, n, d, rank), problem.CentroidOptions{}
			if k%2 == 0 {
				options.Weights = slices.Repeat([]float64{1, 2, 0}, n)[:n]
			}
			var first []float64
			for _, workers := range []int{1, 2, 3, 8} {
				runtime.GOMAXPROCS(workers)
				mean, got, err := solveInTeam(t.Context(), matrices, options, grain.TeamSize(n, 1e9, workers))
				if err != nil || got != rank || !mean.Converged() {
					t.Fatalf("%d matrices of rank %d, %d workers: rank %d, error %v", n, rank, workers, got, err)
				}
				tangents := fixture.Must(geometry.Log(t.Context(), matrices, mean.Point, geometry.Vector))(t)
				all := slices.Concat(mean.Point.Data, tangents.Data,
					fixture.Must(geometry.Exp(t.Context(), tangents, mean.Point, geometry.Vector))(t).Data,
					fixture.Must(geometry.Distance(t.Context(), matrices, mean.Point))(t).Data,
					fixture.Must(geometry.Geodesic(t.Context(), matrices, mean.Point, 0.5))(t).Data)
				if first == nil {
					first = all
				} else if !slices.Equal(all, first) {
					t.Errorf("%d matrices of rank %d: %d workers changed the result", n, rank, workers)
				}
			}
		}
	}
}

func TestLimitsApplyToTheWholeTeam(t *testing.T) {
	for d, samples := range map[int]int{1: stack.MaxCount + 1, 4: array.MaxLen/16 + 1} {
		_, err := centroid.New(t.Context(), ofRank(t, 1, d, d), problem.CentroidOptions{}, &parallel.Team{Members: 8, Samples: samples})
		if refusal, ok := errors.AsType[*fault.Error](err); !ok || refusal.Code != fault.TooLarge {
			t.Errorf("%d matrices of size %d: %v", samples, d, err)
		}
	}
}

func TestTheManifoldOfAReducedRankPassesTheCheck(t *testing.T) {
	for rank := 1; rank < 6; rank++ {
		p := fixture.Must(centroid.New(t.Context(), ofRank(t, 5, 7, rank), problem.CentroidOptions{}, nil))(t)
		x, rng := make([]float64, rank*rank), fixture.RNG(uint64(rank))
		fixture.Must(0, p.Start(t.Context(), x, rng))(t)
		if err := manifold.Check(p.Manifold(), x, manifold.Claims{SecondOrder: true, Isometric: true}, rng); err != nil {
			t.Errorf("rank %d: %v", rank, err)
		}
	}
}

// countdown is cancelled from a given look at it on.
type countdown struct {
	context.Context
	mutex sync.Mutex
	left  int
}

func (c *countdown) Err() error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestWorkThatIsCutShortNeverBecomesAResult(t *testing.T) {
	matrices := ofRank(t, 2, 80, 70)
	for name, call := range map[string]func(ctx context.Context) error{
		"centroid": func(ctx context.Context) error {
			_, _, err := centroid.Solve(ctx, matrices, problem.CentroidOptions{}, nil, solver.Settings{})
			return err
		},
		"geodesic": func(ctx context.Context) error {
			_, err := geometry.Geodesic(ctx, matrices, array.Of(matrices.Item(0), 80, 80), 0.5)
			return err
		},
	} {
		const plenty = 1 << 30
		whole := &countdown{Context: t.Context(), left: plenty}
		fixture.Must(0, call(whole))(t)
		all, stride := plenty-whole.left, 1
		if testing.Short() {
			stride = all/4 + 1
		}
		for looks := 0; looks < all; looks += stride {
			if err := call(&countdown{Context: t.Context(), left: looks}); !errors.Is(err, context.Canceled) {
				t.Errorf("%s, cancelled after %d looks: %v", name, looks, err)
			}
		}
	}
}
