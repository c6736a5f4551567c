package completion

import "slices"

// revision is another way to prepare the table.
type revision struct {
	// propose changes the best candidate's preparation, or returns false if it has nothing to offer.
	propose func(s *search, best candidate, p *preparation) bool
	// simpler revisions are taken unless they clearly lose. The others must clearly win.
	simpler bool
	// allowance is a share of the loss that a simpler one may add in any case, and
	// handicap one that any other must gain.
	allowance, handicap float64
	// rerank, if set, adjusts the rank before it is judged: outliers and noise take directions of their own.
	rerank func(*search, candidate) candidate
}

var revisions = []revision{
	{propose: (*search).rescreen, simpler: true, rerank: (*search).prune},
	{propose: (*search).dropUnpredictable, simpler: true, rerank: (*search).prune},
	{propose: (*search).keepOutliers, rerank: (*search).growOnce},
	{propose: (*search).scaleByError, rerank: (*search).prune},
	// Losses in the columns' own units flatter a fit that was made in them.
	{propose: (*search).unscale, simpler: true, allowance: 0.1, rerank: (*search).prune},
	{propose: (*search).addRowOffsets},
	// Without offsets, the fills would not follow a shift of their column.
	{propose: (*search).dropOffsets, handicap: newPicture},
}

// improve settles a candidate and goes through the revisions, and again while they change the picture.
func (s *search) improve(best candidate) candidate {
	const mostRounds = 4
	best = s.settle(best)
	for round := 0; round < mostRounds && best.scored(); round++ {
		settled, revised, again := best.score, false, false
		for _, r := range revisions {
			next, accepted := s.revise(best, r)
			if !accepted {
				continue
			}
			best, revised = next, true
			if best.gains(settled).mean() > newPicture {
				best = s.settle(s.tuneRidge(best, 1/coarseStride))
				settled, revised, again = best.score, false, true
			}
		}
		if revised {
			best = s.polish(s.growOnce(best))
		}
		if !again {
			break
		}
	}
	return best
}

func (s *search) revise(best candidate, r revision) (candidate, bool) {
	offered := false
	next := best.prepared(func(p *preparation) { offered = s.passesLeft() > 0 && s.exact.whole == nil && r.propose(s, best, p) })
	if !offered {
		return best, false
	}
	next = s.try(next)
	accepted := func() bool {
		switch {
		case !next.scored():
			return false
		case r.simpler:
			return next.gains(best.score).mean() >= -r.allowance || !best.beats(next.score)
		default:
			return next.gains(best.score).mean() >= r.handicap && next.beats(best.score)
		}
	}
	if r.rerank != nil && next.scored() && !accepted() {
		next = r.rerank(s, next)
	}
	return next, accepted()
}

// rescreen judges the entries by the best fit so far. That clears values which are far out
// but predictable, and finds wrong ones that look ordinary in their column.
func (s *search) rescreen(best candidate, p *preparation) bool {
	if best.directions() == 0 {
		return false
	}
	p.outliers = slices.Clone(p.outliers)
	_, err := best.models[0].refit(s.ctx, s.table, p.outliers)
	s.passes++
	s.fail(err)
	return !slices.Equal(p.outliers, best.outliers)
}

// keepOutliers is for a few rows that are far from the rest in a way of their own.
func (s *search) keepOutliers(best candidate, p *preparation) bool {
	p.outliers = make([]bool, len(p.outliers))
	return slices.ContainsFunc(s.entries, func(e heldEntry) bool { return best.outliers[e.number] })
}

// dropUnpredictable takes out the columns that the others say little about, as they only add noise to them.
func (s *search) dropUnpredictable(best candidate, p *preparation) bool {
	const little = 0.9
	return s.addMeanColumns(best, p, little)
}

func (s *search) addMeanColumns(best candidate, p *preparation, share float64) bool {
	if s.options.Offsets == None || (best.directions() == 0 && best.offsets != Both) {
		return false
	}
	p.meanColumns = s.unhelped(best.score, s.means, share, s.table.d)
	for j, already := range best.meanColumns {
		p.meanColumns[j] = p.meanColumns[j] || already
	}
	return !slices.Equal(p.meanColumns, best.meanColumns)
}

// guard gives their means to the columns where those clearly do better.
func (s *search) guard(best candidate) candidate {
	offered := false
	next := best.prepared(func(p *preparation) { offered = best.scored() && s.addMeanColumns(best, p, 1) })
	if !offered {
		return best
	}
	if tried := s.try(next); tried.scored() {
		return tried
	}
	return next
}

// unscale is for columns in one unit, whose spreads say how much each has to tell.
func (s *search) unscale(best candidate, p *preparation) bool {
	p.scale = nil
	return s.options.Scale == nil && best.scale != nil
}

// scaleByError trusts each column as far as it can be predicted, as factor analysis does.
func (s *search) scaleByError(best candidate, p *preparation) bool {
	if s.options.Scale != nil || best.directions() == 0 || best.level <= roundingLevel {
		return false
	}
	_, errors, counts := s.rootMeanSquares(best.score, best.outliers, s.table.d)
	for j, count := range counts {
		if errors[j] /= s.columns.units[j]; count == 0 || best.meanColumns[j] {
			errors[j], counts[j] = 0, 0
		}
	}
	typical, alike := compareSpreads(errors, counts)
	p.scale = slices.Clone(s.columns.units)
	for j, same := range alike {
		if !same {
			p.scale[j] *= max(errors[j]/typical, 0.25)
		}
	}
	return slices.Contains(alike, false)
}

// addRowOffsets is for when the rank allowed is used up.
func (s *search) addRowOffsets(best candidate, p *preparation) bool {
	p.offsets = Both
	return s.options.Offsets == "" && best.offsets == Columns && best.directions() == s.mostRank
}

// dropOffsets is for a table with too few entries in a column to spare one for its offset.
func (s *search) dropOffsets(best candidate, p *preparation) bool {
	p.offsets = None
	return s.options.Offsets == "" && best.offsets == Columns && best.directions() > 0 && s.table.Len() < 8*(best.rank+1)*s.table.d
}
