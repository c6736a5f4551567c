// Command paper repeats the experiments of Kasai, Sato and Mishra (ICML 2018,
// supplement C), and writes their plots and table to a folder.
package main

import (
	"context"
	"flag"
	"log"
	"os"
	"path/filepath"
	"runtime"
)

func main() {
	out := flag.String("out", "docs/paper", "the folder to write to")
	flag.Parse()
	runtime.GOMAXPROCS(1) // only full passes could use more cores, which would skew the times
	if err := run(context.Background(), *out); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, out string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var races []race
	for _, size := range sizes {
		e, err := newExperiment(ctx, size)
		if err != nil {
			return err
		}
		r, err := e.race(ctx)
		if err != nil {
			return err
		}
		races = append(races, r)
	}
	for _, axis := range axes {
		if err := drawAll(filepath.Join(out, "gap-"+axis.file+".svg"), races, axis); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(out, "table.md"), table(races), 0o644)
}
