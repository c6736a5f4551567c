// Package parallel shares a pass over the samples among cores, or among web
// workers that have no memory in common, with a result that does not depend on
// how many there are.
//
// The samples are cut into shards by the size of the problem alone. Each shard
// is summed in order by one worker, and the shards' sums are added in order.
package parallel

import (
	"context"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

const maxShards = 64

// Grain sizes the pieces of a pass, in samples.
type Grain struct {
	// Shard is the fewest that are worth giving to another core.
	Shard int
	// Chunk is the most to handle between two looks at the context.
	Chunk int
}

// Count returns the number of shards for n samples. It is a power of two, so
// that any smaller power of two of team members holds whole shards.
func (g Grain) Count(n int) int {
	return 1 << (bits.Len(uint(min(max(n/g.Shard, 1), maxShards))) - 1)
}

// Chunk is a run of samples within one shard.
type Chunk struct {
	Index  int // among the chunks held here
	Worker int // below [Shards.Workers]; names the scratch space to use
	Lo, Hi int // the samples, counted from the first one held here
	First  int // the first sample of its shard, counted likewise
}

// Shards runs passes over n samples. It serves one pass at a time.
type Shards struct {
	team    *Team
	n       int
	count   int
	first   int       // the first shard held here
	held    [][]Chunk // by shard
	chunks  int
	workers int
	outputs []float64
}

// New cuts up the held samples, which are all there are if team is nil.
func New(held int, grain Grain, team *Team) *Shards {
	s := &Shards{team: team, n: held}
	member, members := 0, 1
	if team != nil {
		s.n, member, members = team.Samples, team.Member, team.Members
	}
	s.count = grain.Count(s.n)
	s.held = make([][]Chunk, s.count/members)
	s.first = member * len(s.held)
	s.workers = min(runtime.GOMAXPROCS(0), len(s.held))
	for i := range s.held {
		lo, hi := s.bound(s.first+i)-s.Offset(), s.bound(s.first+i+1)-s.Offset()
		for at := lo; at < hi; at += grain.Chunk {
			s.held[i] = append(s.held[i], Chunk{Index: s.chunks, Lo: at, Hi: min(at+grain.Chunk, hi), First: lo})
			s.chunks++
		}
	}
	return s
}

func (s *Shards) bound(shard int) int { return int(int64(s.n) * int64(shard) / int64(s.count)) }

// Samples returns n, the whole team's samples.
func (s *Shards) Samples() int { return s.n }

// Offset returns the index, among all the samples, of the first held here.
func (s *Shards) Offset() int { return s.bound(s.first) }

// Size returns the number of samples in a shard.
func (s *Shards) Size(shard int) int { return s.bound(shard+1) - s.bound(shard) }

// Chunks returns the number of chunks held here.
func (s *Shards) Chunks() int { return s.chunks }

// Workers returns the number of goroutines that a pass uses.
func (s *Shards) Workers() int { return s.workers }

// Gather calls work on every chunk, with its shard's width numbers, at first
// zero, to add to. It returns those of all shards, valid until the next pass.
func (s *Shards) Gather(ctx context.Context, width int, work func(c Chunk, out []float64)) ([]float64, error) {
	s.outputs = dense.Resize(s.outputs, s.count*width)
	lo, hi := s.first*width, (s.first+len(s.held))*width
	mine := s.outputs[lo:hi]
	clear(mine)

	var next atomic.Int32
	drain := func(worker int) {
		for shard := int(next.Add(1)) - 1; shard < len(s.held); shard = int(next.Add(1)) - 1 {
			for _, c := range s.held[shard] {
				if ctx.Err() != nil {
					return
				}
				c.Worker = worker
				work(c, mine[shard*width:(shard+1)*width])
			}
		}
	}
	var helpers sync.WaitGroup
	for worker := 1; worker < s.workers; worker++ {
		helpers.Go(func() { drain(worker) })
	}
	drain(0)
	helpers.Wait()

	if err := ctx.Err(); err != nil || s.team == nil {
		return s.outputs, err
	}
	return s.outputs, s.team.Exchange(s.outputs, lo, hi)
}

// Sum is [Shards.Gather] with the shards' numbers added up.
func (s *Shards) Sum(ctx context.Context, width int, work func(c Chunk, out []float64)) ([]float64, error) {
	outputs, err := s.Gather(ctx, width, work)
	for shard := 1; shard < s.count; shard++ {
		kernel.Axpy(1, outputs[shard*width:(shard+1)*width], outputs[:width])
	}
	return outputs[:width], err
}
