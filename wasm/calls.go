//go:build js && wasm

package main

import (
	"github.com/riemopt/riemopt/core/geometry"
	"github.com/riemopt/riemopt/internal/view"
)

// calls names everything that JavaScript can ask for. A handler reads its
// arguments, checks in.done(), and returns a value that toJS understands.
var calls = map[string]func(c *call, in *arguments) (any, error){
	"centroid":    solveCentroid,
	"pca":         principalComponents,
	"teamSize":    teamSize,
	"transform":   transform,
	"generate":    generate,
	"complete":    complete,
	"predict":     predict,
	"covariances": covariances,

	"minimize":      minimize,
	"checkGradient": checkGradient,

	"distance":        ofPair(geometry.Distance),
	"principalAngles": ofPair(geometry.PrincipalAngles),
	"geodesic":        geodesic,
	"log":             atBase("matrices", geometry.Log),
	"exp":             atBase("tangents", geometry.Exp),

	"view.toDisk":         ofArray("matrices", view.ToDisk),
	"view.fromDisk":       ofArray("points", view.FromDisk),
	"view.levelSets":      levelSets,
	"view.ellipsoids":     ellipsoids,
	"view.arithmeticMean": ofArray("matrices", view.ArithmeticMean),
	"view.tangents":       tangents,
	"view.shrunk":         shrunk,
	"view.condition":      condition,
	"view.skyline":        skyline,
	"view.completions":    completions,
	"view.follow":         follow,
	"view.toSphere":       ofArray("bases", view.ToSphere),
	"view.fromSphere":     ofArrayAndRank("pole", view.FromSphere),
	"view.sphereCosts":    ofArrayAndRank("samples", view.SphereCosts),
}
