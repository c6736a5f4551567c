//go:build js && wasm

package main

// calls names everything that JavaScript can ask for. A handler reads its
// arguments, checks in.done(), and returns a value that toJS understands.
var calls = map[string]func(c *call, in *arguments) (any, error){
	"centroid":  centroid,
	"pca":       pca,
	"teamSize":  teamSize,
	"transform": transform,
	"generate":  generate,
}
