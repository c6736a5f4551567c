package completion

// variances is a one-way analysis of variance: how much groups of entries differ
// beyond what chance would give.
type variances struct {
	squares float64 // of all the entries
	// Totals over the groups.
	sum, entries, groups, squaredMeans, squaredCounts float64
}

func (v *variances) add(sum, count float64) {
	if count > 0 {
		v.sum += sum
		v.entries += count
		v.groups++
		v.squaredMeans += sum * sum / count
		v.squaredCounts += count * count
	}
}

func (v *variances) mean() float64 { return v.sum / max(v.entries, 1) }

// shrinkage is the variance within groups over that between them. Adding so many
// imagined entries at the common mean gives the best estimate of a group's own.
func (v *variances) shrinkage() float64 {
	between := v.squaredMeans - v.sum*v.mean()
	if !(v.groups > 1 && v.entries > v.groups && between > 0) { // the two cannot be told apart
		return 1
	}
	within := max(v.squares-v.squaredMeans, 0) / (v.entries - v.groups)
	between = (between - (v.groups-1)*within) / (v.entries - v.squaredCounts/v.entries)
	return within / max(between, within/1000)
}
