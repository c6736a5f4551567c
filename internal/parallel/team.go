package parallel

import (
	"math/bits"

	"github.com/riemopt/riemopt/core/array"
)

// Team joins processes that each hold a part of the samples. Every member runs
// the same solver with the same settings; they meet at the end of each pass,
// and so all take the same steps. Programs that share memory need no team.
type Team struct {
	// Member k of Members, a power of two, holds the samples from
	// ⌊Samples·k/Members⌋ up to the next member's.
	Member, Members int
	// Samples counts those of all members.
	Samples int
	// Exchange sends all[lo:hi] to the other members, and fills the rest of all
	// with their parts.
	Exchange func(all []float64, lo, hi int) error
	// SendToLeader sends a member's part, which begins at lo, to member 0 and
	// returns an error that ends its run.
	SendToLeader func(part []float64, lo int) error
	// ReceiveParts fills all with what the other members sent to the leader.
	ReceiveParts func(all []float64) error
}

// memberFlops is the least work in a pass that repays a team member's messages:
// about a millisecond.
const memberFlops = 8e6

// TeamSize returns how many of the available processes should share passes over n samples.
func (g Grain) TeamSize(n int, flopsPerSample float64, available int) int {
	worthwhile := int(min(float64(n)*flopsPerSample/memberFlops, float64(available)))
	return min(1<<(bits.Len(uint(max(worthwhile, 1)))-1), g.Count(n))
}

// WholeShape returns the shape of the whole team's samples, which is what limits
// apply to. Without a team it is that of held.
func (t *Team) WholeShape(held array.Array) []int {
	if t == nil {
		return held.Shape
	}
	return append([]int{t.Samples}, held.Shape[1:]...)
}

// Offset returns the index, among all the samples, of the first held here.
func (t *Team) Offset() int {
	if t == nil {
		return 0
	}
	return t.Samples * t.Member / t.Members
}

// GatherAtLeader is for data that members cannot judge from their own parts.
// Member 0 gets all the samples and goes on alone; the rest get an error.
// Without a team it returns held.
func (t *Team) GatherAtLeader(held array.Array) (array.Array, error) {
	if t == nil {
		return held, nil
	}
	size := len(held.Data) / held.Shape[0]
	if t.Member > 0 {
		return held, t.SendToLeader(held.Data, t.Offset()*size)
	}
	all := held
	all.Data, all.Shape = make([]float64, t.Samples*size), t.WholeShape(held)
	copy(all.Data, held.Data)
	return all, t.ReceiveParts(all.Data)
}
