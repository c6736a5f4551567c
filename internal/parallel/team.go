package parallel

import "github.com/riemopt/riemopt/core/array"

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
	// Resign sends a member's part, which begins at lo, to member 0 and returns
	// an error that ends its run.
	Resign func(part []float64, lo int) error
	// Inherit fills all with what the other members sent when they resigned.
	Inherit func(all []float64) error
}

// Disband is for data that needs a closer look than members can give it apart.
// Member 0 gets all the samples and goes on alone; the rest get an error.
// Without a team it returns held.
func (t *Team) Disband(held array.Array) (array.Array, error) {
	if t == nil {
		return held, nil
	}
	size := len(held.Data) / held.Shape[0]
	if t.Member > 0 {
		return held, t.Resign(held.Data, t.Samples*t.Member/t.Members*size)
	}
	all := held
	all.Data, all.Shape = make([]float64, t.Samples*size), append([]int{t.Samples}, held.Shape[1:]...)
	copy(all.Data, held.Data)
	return all, t.Inherit(all.Data)
}
