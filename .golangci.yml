version: "2"

run:
  allow-parallel-runners: true

formatters:
  enable: [gofumpt, goimports]
  settings:
    gofumpt:
      module-path: parlor
    goimports:
      local-prefixes: [parlor]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - forbidigo
    - funlen
    - gocognit
    - gocritic
    - intrange
    - lll
    - makezero
    - modernize
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    depguard:
      rules:
        wails:
          files: ["!**/app/desktop/*.go"]
          deny:
            - { pkg: github.com/wailsapp, desc: only app/desktop imports Wails }
        inward:
          files: ["**/backend/**"]
          deny:
            - { pkg: parlor/app, desc: the backend knows nothing of the app around it }
        pure:
          files:
            - "**/backend/games/*/rules/**"
            - "**/backend/games/*/content/**"
            - "**/backend/engine/**"
            - "**/backend/buzzer/**"
            - "!$test"
          list-mode: lax
          allow: [net/url] # only parses text
          deny:
            - { pkg: net, desc: rules use no network }
            - { pkg: github.com/gorilla, desc: rules use no network }
            - { pkg: parlor/backend/web, desc: rules use no network }
            - { pkg: database, desc: rules use no database }
            - { pkg: modernc.org, desc: rules use no database }
            - { pkg: parlor/backend/store, desc: rules use no database }
            - { pkg: os, desc: rules use no files and no environment }
            - { pkg: syscall, desc: rules use no files and no environment }
            - { pkg: crypto/rand, desc: draw from the game's seed }
            - { pkg: math/rand$, desc: use math/rand/v2 with a source made from the game's seed }
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|Sleep|After|AfterFunc|Tick|NewTimer|NewTicker)$
          msg: rules are told the time
        - pattern: ^rand\.(N|Int.*|Uint.*|Float.*|NormFloat64|ExpFloat64|Perm|Shuffle)$
          pkg: ^math/rand
          msg: draw from a source made from the game's seed
    funlen:
      lines: 70
      statements: -1
    gocognit:
      min-complexity: 25
    lll:
      line-length: 120
    nolintlint:
      require-explanation: true
      require-specific: true

  exclusions:
    presets: [std-error-handling]
    paths: [frontend/node_modules]
    rules:
      - linters: [forbidigo]
        path-except: ^backend/(games/[^/]+/(rules|content)|engine|buzzer)/
      # Tests may time themselves, and a table of cases may be long.
      - linters: [forbidigo, funlen]
        path: _test\.go$

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
