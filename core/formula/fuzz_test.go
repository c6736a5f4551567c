package formula_test

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/fixture"
)

func exampleTexts() []string {
	texts := slices.Sorted(maps.Keys(knownValues))
	for _, m := range mistakes {
		texts = append(texts, m[0])
	}
	return texts
}

// checkAnyText wants a value, or else a fault that is placed within the text.
func checkAnyText(t *testing.T, text string) {
	err := firstError(t.Context(), small(text), smallPoint)
	refusal, ok := errors.AsType[*fault.Error](err)
	if err == nil || (ok && refusal.Code != fault.BadFormula) {
		return
	}
	if lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r"); !ok || refusal.Line < 1 || refusal.Line > lines || refusal.Column < 1 || refusal.Column > len(text)+1 {
		t.Errorf("%q gave %v", text, err)
	}
}

func FuzzFormula(f *testing.F) {
	for _, text := range exampleTexts() {
		f.Add(text)
	}
	f.Fuzz(checkAnyText)
}

func TestSplicedTextsNeverPanic(t *testing.T) {
	rng, texts, count := fixture.RNG(1), exampleTexts(), 10_000
	if testing.Short() {
		count = 1000
	}
	for range count {
		a, b := texts[rng.IntN(len(texts))], texts[rng.IntN(len(texts))]
		cut, from := rng.IntN(len(a)+1), rng.IntN(len(b))
		checkAnyText(t, a[:cut]+b[from:from+rng.IntN(len(b)-from+1)]+a[min(cut+rng.IntN(3), len(a)):])
	}
}
