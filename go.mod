module github.com/riemopt/riemopt

go 1.27.3

require gonum.org/v1/gonum v0.17.0

ignore node_modules
