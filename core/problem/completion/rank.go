package completion

// rankEvidence is the standard errors by which a direction must earn its place.
const rankEvidence = 0.5

// settle finds the rank and the ridge for a candidate's preparation.
func (s *search) settle(best candidate) candidate {
	if !best.scored() {
		return best
	}
	return s.polish(s.grow(best))
}

func (s *search) polish(c candidate) candidate { return s.prune(s.tuneRidge(c, fineStride)) }

// grow adds directions until that has twice failed to help.
func (s *search) grow(best candidate) candidate {
	from, step := best, 1
	if s.options.Rank > 0 && s.passesLeft() < passesPerFold/3 { // too few to climb
		step = s.mostRank
	}
	for failures := 0; failures < 2 && !from.chained && from.directions() < s.mostRank && best.level > roundingLevel; {
		next := s.withRank(from, min(from.directions()+step, s.mostRank))
		added := next.rank - from.directions()
		if next.beatsBy(best.score, rankEvidence) {
			best, failures = next, 0
		}
		switch {
		case next.below(from.score): // several small gains may add up to a clear one
			from, step = next, nextStep(from, next)
		case added > 1:
			step, failures = (added+2)/3, failures+1
		case next.rank < s.mostRank && !from.beatsBy(next.score, clearly):
			step, failures = 2, failures+1
		default:
			return best
		}
	}
	return best
}

// nextStep returns how many directions to add after some that helped. If each removed a
// share 1/k of the loss, about k are left. It stops well short of that, since needless
// directions that are fitted together with the last real ones are hard to part from them.
func nextStep(from, next candidate) int {
	left := float64(next.rank-from.directions()) / max(from.level/next.level-1, 1e-3)
	return max(min(int(left/2), next.rank/2), 1)
}

func (s *search) growOnce(c candidate) candidate {
	if c.directions() < s.mostRank && !c.chained {
		if wider := s.withRank(c, c.directions()+1); wider.beatsBy(c.score, clearly) {
			return wider
		}
	}
	return c
}

// prune drops the weakest directions while that costs next to nothing: first all those
// past the steepest fall in strength, and then one at a time.
func (s *search) prune(best candidate) candidate {
	if !best.scored() {
		return best
	}
	lowest, had := best.score, best.rank
	tryRank := func(rank int) bool {
		fewer := best
		fewer.rank = rank
		fewer = s.try(fewer)
		if lowest.beatsBy(fewer.score, rankEvidence) && fewer.level < 2*lowest.level { // a needless direction calls for more ridge
			fewer = s.walkRidge(fewer, 1/coarseStride)
		}
		if lowest.beatsBy(fewer.score, rankEvidence) {
			return false
		}
		if best = fewer; fewer.below(lowest) {
			lowest = fewer.score
		}
		return true
	}
	if strong := best.models[0].strongRank(); best.directions() > strong+1 && strong >= s.leastRank {
		tryRank(strong)
	}
	for best.directions() > s.leastRank && tryRank(best.rank-1) {
		continue
	}
	if best.rank < had {
		return s.walkRidge(best, 1/fineStride)
	}
	return best
}

// withRank tries a higher rank. It tunes the ridge if the picture has changed, or before giving up.
func (s *search) withRank(from candidate, rank int) candidate {
	next := from
	if from.directions() == 0 && s.options.Ridge == nil && from.scored() {
		next.ridge = from.baselines[0].coverage(from.models[0].Basis) / 2
	}
	next.rank = rank
	switch next = s.try(next); {
	case !next.scored():
		return next
	case from.directions() == 0 || next.gains(from.score).mean() > newPicture:
		next = s.tuneRidge(next, 1/coarseStride)
		if next.level < from.level/4 && next.ridge < 1e-3*next.baselines[0].density() {
			s.seekExact(next)
		}
		return next
	case next.beats(from.score) || s.options.Ridge != nil:
		return next
	}
	// More directions often need more ridge.
	raised := s.try(next.withRidge(coarseStride * next.ridge))
	switch {
	case from.beatsBy(raised.score, clearly) && from.beatsBy(next.score, clearly):
		return next
	case raised.below(next.score):
		return s.walkRidge(raised, coarseStride)
	default:
		return s.walkRidge(next, 1/coarseStride)
	}
}
