package kernel

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
)

// A pointer past a small panel makes the collector end the program with "found
// pointer to free object", if it looks while a kernel runs.
func TestSmallProblemsSurviveCollection(t *testing.T) {
	if runtime.GOMAXPROCS(0) == 1 {
		t.Skip("the collector cannot interrupt a kernel")
	}
	var done atomic.Bool
	var collector sync.WaitGroup
	collector.Go(func() {
		for range 300 {
			runtime.GC()
		}
		done.Store(true)
	})
	defer collector.Wait()
	for n := 0; !done.Load(); n++ {
		var e Eigen
		d := 2 + n%4
		values, a := make([]float64, d), make([]float64, d*d)
		for range 50 {
			for i := range a {
				a[i] = 1 / float64(1+i/d+i%d)
			}
			if !e.Symmetric(values, a, d) {
				t.Fatalf("the Hilbert matrix of size %d was not decomposed", d)
			}
		}
	}
}
