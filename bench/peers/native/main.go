// Command native is Go's contender in bench/peers. Its argument is a job in JSON,
// and it runs the job once for each line on standard input.
package main

import (
	"bufio"
	"context"
	"encoding/json"
	"log"
	"os"
	"time"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/kernel"
)

type job struct {
	Path    string
	Shape   []int
	Options struct {
		Rank   int
		Solver solver.Method
	}
}

func (j job) solve(data array.Array) *solver.Result {
	ctx, settings := context.Background(), solver.Settings{Method: j.Options.Solver}
	if j.Options.Rank > 0 {
		return must(core.PCA(ctx, data, problem.PCAOptions{Rank: j.Options.Rank}, settings)).Result
	}
	return must(core.Centroid(ctx, data, problem.CentroidOptions{}, settings)).Result
}

func main() {
	var j job
	must(0, json.Unmarshal([]byte(os.Args[1]), &j))
	data := must(array.Zeros(j.Shape...))
	copy(kernel.Bytes(data.Data), must(os.ReadFile(j.Path)))
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		start := time.Now()
		point := j.solve(data).Point.Data
		must(0, json.NewEncoder(os.Stdout).Encode(map[string]any{"seconds": time.Since(start).Seconds(), "point": point}))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
