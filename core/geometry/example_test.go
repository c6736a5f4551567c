package geometry_test

import (
	"context"
	"fmt"
	"log"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/geometry"
)

func ExampleGeodesic() {
	a, b := array.Of([]float64{1, 0, 0, 9}, 2, 2), array.Of([]float64{4, 0, 0, 1}, 2, 2)
	midpoint, err := geometry.Geodesic(context.Background(), a, b, 0.5)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3g\n", midpoint.Data)
	// Output: [2 0 0 3]
}

func ExampleDistance() {
	identity, matrices := array.Of([]float64{1, 0, 0, 1}, 2, 2), array.Of([]float64{2, 0, 0, 1, 2, 1, 1, 2}, 2, 2, 2)
	distances, err := geometry.Distance(context.Background(), matrices, identity)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3f\n", distances.Data)
	// Output: [0.693 1.099]
}
