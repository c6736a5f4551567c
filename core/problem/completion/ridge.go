package completion

// The factors between the ridges tried.
const coarseStride, fineStride = 2.5, 1.6

// tuneRidge walks one way, or else the other.
func (s *search) tuneRidge(c candidate, factor float64) candidate {
	if moved := s.walkRidge(c, factor); moved.ridge != c.ridge {
		return moved
	}
	return s.walkRidge(c, 1/factor)
}

// walkRidge multiplies the ridge by a factor while that helps, and hurries while the loss is mostly the ridge's bias.
func (s *search) walkRidge(best candidate, factor float64) candidate {
	if s.options.Ridge != nil || !best.scored() || best.directions() == 0 {
		return best
	}
	for stride := factor; ; {
		ridge := max(best.ridge*stride, s.noiseRidge(best.level, best.rank)/4)
		if factor < 1 && ridge > 0.8*best.ridge {
			return best
		}
		switch next := s.try(best.withRidge(ridge)); {
		case !next.below(best.score) && stride == factor:
			return best
		case next.below(best.score) && next.level < best.level/2:
			best, stride = next, min(max(stride*stride, 1e-3), 1e3)
		case next.below(best.score):
			best, stride = next, factor
		default:
			stride = factor
		}
	}
}

// noiseRidge is the ridge that a normal prior would give for such a squared error. Much
// less can do as well on the held-out entries, and yet be wild on gaps far from any entry.
func (s *search) noiseRidge(level float64, rank int) float64 {
	return max(min(level, 1), roundingLevel) * float64(rank) / float64(s.table.d)
}
