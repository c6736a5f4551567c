version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    gocritic:
      disabled-checks:
        - captLocal # Matrices take capital letters, as in the formulas.
    staticcheck:
      # QF1001 would turn !(x <= limit), which also catches NaN, into a comparison that does not.
      checks: [all, -QF1001, -QF1005, -QF1008]
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
