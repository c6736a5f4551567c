package main

import (
	"fmt"
	"math"
)

func table(races []race) []byte {
	text := fmt.Appendf(nil, "<!-- Written by `make paper`. -->\n\n"+
		"Medians of %d seeds. A dash means not within %d passes. [methods.md](../methods.md) gives the method.\n\n"+
		"| problem | solver | step | passes to gap %.0e | seconds to it | passes to converge |\n|---|---|--:|--:|--:|--:|\n",
		seeds, maxPasses, targetGap)
	for _, r := range races {
		name := r.size.String()
		for _, e := range r.entries {
			step := ""
			if e.settings.Step > 0 {
				step = fmt.Sprint(e.settings.Step)
			}
			converge := figure("%.1f", e.median(outcome.passesToConverge))
			if e.settings.Decay > 0 {
				converge = fmt.Sprintf("gap %.0e after %d", e.median(outcome.finalGap), sgdPasses)
			}
			text = fmt.Appendf(text, "| %s | %s | %s | %s | %s | %s |\n", name, e.label, step,
				figure("%.1f", e.median(func(o outcome) float64 { return o.atTarget().Passes })),
				figure("%.3f", e.median(func(o outcome) float64 { return o.atTarget().Seconds })), converge)
			name = ""
		}
	}
	return text
}

func figure(format string, value float64) string {
	if math.IsInf(value, 1) {
		return "–"
	}
	return fmt.Sprintf(format, value)
}
