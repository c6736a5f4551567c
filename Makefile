# Needs only Go, Node and make: every other tool installs itself on first use.

export GOTOOLCHAIN := go1.27.3
export GOEXPERIMENT := simd

PORT ?= 8080
WASM_BUDGET := 1500000
GOLANGCI_VERSION := v2.15.0
GOLANGCI ?= .tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint

BIN := node_modules/.bin
NODE_MODULES := node_modules/.package-lock.json
WASM_TARGET := GOOS=js GOARCH=wasm
# To shrink the download: no inlining in packages that hold no inner loops, and none of the runtime's
# variants that serve many cores and many small objects.
NOT_INLINED := context errors fmt internal/fmtsort internal/strconv os reflect strconv strings time \
  gonum.org/v1/gonum/floats ./core ./core/array ./core/fault ./core/formula ./core/geometry ./core/problem \
  ./core/solver ./internal/centroid ./internal/parallel ./internal/pca ./internal/view ./wasm
SMALL_RUNTIME := GOEXPERIMENT=$(GOEXPERIMENT),nogreenteagc,nosizespecializedmalloc
BUNDLE := $(BIN)/esbuild --bundle --format=esm --target=es2022 --log-level=warning

.PHONY: serve dist lib wasm chromium clean format sweep paper check-migrating
.PHONY: bench bench-peers bench-formulas bench-completion bench-overheads bench-kernels bench-page bench-read bench-sums picture
.PHONY: test test-go test-go-plain test-go-race test-go-wasm test-js test-e2e test-size lint lint-go lint-js lint-types

## Build

serve: dist
	node scripts/serve.js dist $(PORT)

# The static site. It loads the library from dist/lib/, exactly as the npm package ships it.
dist: lib
	rm -rf dist
	$(BUNDLE) --minify --sourcemap --external:riemopt --outdir=dist web/app.js web/style.css
	cp web/index.html web/icon.svg dist/
	cd node_modules && tail -n +1 uplot/LICENSE papaparse/LICENSE > ../dist/LICENSES.txt
	mkdir dist/lib
	cp lib/index.js lib/worker.js lib/reader.js lib/xlsx-library.js lib/riemopt.wasm lib/LICENSES.txt dist/lib/

# The npm package. Each entry point is bundled, so that it also loads without a bundler.
lib: wasm $(NODE_MODULES)
	rm -rf lib
	$(BUNDLE) --platform=browser --outdir=lib wasm/js/index.js wasm/js/worker.js wasm/js/gallery.js
	$(BUNDLE) --platform=browser --external:'node:*' --outdir=lib wasm/js/node.js wasm/js/worker-node.js
	$(BUNDLE) --platform=browser --external:'node:*' --outdir=lib wasm/js/reader.js wasm/js/reader-node.js \
	  --banner:js='/*! Includes Papa Parse, fflate and crc-32: see LICENSES.txt */'
	$(BUNDLE) --platform=browser --minify --outdir=lib wasm/js/read/xlsx-library.js \
	  --banner:js='/*! Includes read-excel-file, saxen and fflate: see LICENSES.txt */'
	cd node_modules && tail -n +1 papaparse/LICENSE fflate/LICENSE crc-32/LICENSE read-excel-file/LICENSE \
	  saxen/LICENSE > ../lib/LICENSES.txt
	{ echo; echo '==> Go <=='; cat "$$(go env GOROOT)/LICENSE"; echo; echo '==> gonum <=='; \
	  cat "$$(go list -m -f '{{.Dir}}' gonum.org/v1/gonum)/LICENSE"; } >> lib/LICENSES.txt
	cp wasm/js/riemopt.wasm lib/
	$(BIN)/tsc --project wasm/js/tsconfig.types.json
	cp wasm/js/protocol.d.ts lib/types/ && cp wasm/js/read/types.d.ts lib/types/read/

wasm:
	$(WASM_TARGET) $(SMALL_RUNTIME) go build -trimpath -buildvcs=false -ldflags='-s -w' \
	  $(NOT_INLINED:%=-gcflags=%=-l) -o wasm/js/riemopt.wasm ./wasm
	node scripts/shrink-wasm.js wasm/js/riemopt.wasm
	{ echo '// @ts-nocheck'; echo '/*! wasm_exec.js: copyright The Go Authors, BSD 3-Clause licence */'; \
	  echo 'import { scope as globalThis } from "./scope.js";'; \
	  cat "$$(go env GOROOT)/lib/wasm/wasm_exec.js"; } > wasm/js/wasm_exec.js

clean:
	rm -rf build dist lib test-results wasm/js/riemopt.wasm wasm/js/wasm_exec.js

## Test

test: lint test-go test-go-plain test-go-race test-go-wasm test-size test-js test-e2e

test-go:
	go test ./...

test-go-plain:
	GOEXPERIMENT= go test -short ./...

# The race detector needs a C compiler. Without one, only the pointer checks that come with it are run.
# It slows vector code most, so SIMD is on only where the kernels are called in every way.
RACE = $(if $(filter 1,$(shell go env CGO_ENABLED)),-race,-gcflags=all=-d=checkptr)
test-go-race:
	GOEXPERIMENT= go test -short $(RACE) ./...
	go test -short $(RACE) ./internal/kernel ./core/geometry

test-go-wasm:
	$(WASM_TARGET) go test -short -exec="'$(CURDIR)/scripts/go-wasm-exec'" ./...

test-size: wasm
	! $(WASM_TARGET) go list -deps ./wasm | grep gonum/mat
	@size=$$(gzip -9 < wasm/js/riemopt.wasm | wc -c); \
	  echo "riemopt.wasm is $$size bytes gzipped; the budget is $(WASM_BUDGET)"; [ $$size -le $(WASM_BUDGET) ]

test-js: lib
	node --test $(wildcard wasm/js/test/*.test.js web/test/*.test.js scripts/test/*.test.js examples/test/*.test.js)

test-e2e: dist chromium
	$(BIN)/playwright test

# The solvers on 240 generated problems. `make test` runs a small part of them.
sweep:
	RIEMOPT_SWEEP=full go test -timeout=1h -run=Sweep ./core

# docs/migrating.md against pyRiemann, scikit-learn and Pymanopt, in the Python that RIEMOPT_PYTHON names.
check-migrating: lib
	node bench/migrating/run.js

paper:
	go run ./bench/paper

# riemopt beside its peers; see docs/performance.md. ONLY=text picks cases by name.
bench: bench-peers bench-formulas bench-completion bench-overheads bench-kernels bench-page bench-read bench-sums

bench-completion: lib chromium
	node bench/completion/run.js

bench-peers: lib chromium
	go build -o build/bench/native ./bench/peers/native
	npm install --silent --no-save --prefix build/bench ml-pca@4.1.1
	node bench/peers/run.js '$(ONLY)'

bench-formulas: lib chromium
	node bench/formulas/run.js $(ONLY)

bench-overheads: lib chromium
	node bench/overheads.js

bench-kernels: chromium
	node bench/kernels/run.js

bench-page: dist chromium
	node bench/page.js

bench-read: lib
	node bench/read.js

bench-sums: lib
	node bench/sums.js

# The README's picture.
picture: dist chromium
	node scripts/picture.js

## Lint

lint: lint-go lint-js lint-types

# Build tags hide some files from each of the three builds.
lint-go: $(GOLANGCI)
	$(GOLANGCI) run
	$(WASM_TARGET) $(GOLANGCI) run
	GOEXPERIMENT= $(GOLANGCI) run

lint-js: $(NODE_MODULES)
	$(BIN)/biome ci --error-on-warnings

lint-types: lib
	$(BIN)/tsc

format: $(NODE_MODULES)
	go fmt ./...
	$(BIN)/biome check --write

## Tools

# Without scripts, because the package's own `prepare` calls this Makefile.
$(NODE_MODULES): package-lock.json
	npm ci --include=dev --ignore-scripts --no-audit --no-fund
	touch $@

$(GOLANGCI):
	GOBIN="$(abspath $(@D))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

chromium: $(NODE_MODULES)
	node scripts/install-chromium.js
