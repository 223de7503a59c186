version: "2"
run:
  build-tags: [numpy]
linters:
  enable: [depguard, revive, unconvert, unparam]
  settings:
    depguard:
      # Imports point one way, towards sim.
      rules:
        mathematics:
          files: ["**/sim/**", "!$test"]
          deny:
            - { pkg: perceptronlab/assets }
            - { pkg: perceptronlab/markup }
            - { pkg: perceptronlab/render }
            - { pkg: perceptronlab/web }
            - { pkg: time, desc: sim has no clock }
        drawing:
          files: ["**/render/**", "**/assets/**", "**/markup/**"]
          deny:
            - { pkg: perceptronlab/web }
        engine:
          files: ["!**/render/*.go"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: only render paints }
            - { pkg: github.com/golang/freetype, desc: only render paints }
        browser:
          files: ["!**/web/*.go"]
          deny:
            - { pkg: syscall/js, desc: only web talks to JavaScript }
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
