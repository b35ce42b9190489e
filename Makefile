.PHONY: run test lands balance test-browser monkey web dist lint art screenshots

# Plays on the desktop, and reloads the files under assets/ as they are saved.
# Flags go in ARGS: make run ARGS="-seed 42 -lang fr"
run:
	go run . -assets assets $(ARGS)

# A test that needs Xvfb or Chromium is skipped without it, and says so. With CI set it fails.
test:
	@sh .ci/missing-tools
	go test -vet=off -timeout 15m ./...

# Checks that every exported name of the release still compiles and means the same. make test includes it.
.PHONY: api
api:
	go test -count=1 -run TestReleasedNamesLast ./internal/release

# Runs the code that has goroutines under the race detector, which needs a C compiler.
# The skipped tests only decode, which is slow there.
.PHONY: race
race:
	CGO_ENABLED=1 go test -vet=off -race -timeout 9m -skip 'TestDefault(Sounds|Loops)' \
		./assets/download ./game/save/session ./scenes ./scenes/packs ./ui/sound

# Weighs the first visit, plays in Chromium by mouse, by touch and offline, then in Firefox and WebKit. Slow without a GPU.
in-chromium = go test -vet=off -count=1 -timeout 45m -p 1 -tags playthrough ./internal/website ./internal/e2e -run
test-browser:
	$(in-chromium) 'TestInChromium|TestInEveryBrowser'

# The part of test-browser that CI has time for.
.PHONY: playthrough
playthrough:
	$(in-chromium) 'TestInChromium(FirstVisit.*|ADoubleTap.*|Offline.*)?$$/delivery'
	$(in-chromium) 'TestInEveryBrowser/(Firefox|WebKit)'

# The long trials of saves and replays: 200 kills, an hour on three targets, a 20-hour save, Chromium, fuzzing.
.PHONY: faults
faults:
	ZOOROUTE_LONG=1 go test -count=1 -v -timeout 30m ./game/save/... ./game/replay
	go test -count=1 -timeout 30m -tags playthrough -run TestInChromiumSaves ./internal/e2e
	go test -run '^$$' -fuzz FuzzDecode -fuzztime 1m -fuzzminimizetime 0 ./game/save

# Runs every fuzzer for FUZZTIME. One fails if it finds a fault, passes 2 GB or outlasts FUZZLIMIT. Linux only.
# For some: make fuzz FUZZ='Font|Track' FUZZTIME=5m ARGS="-parallel 2"
.PHONY: fuzz
FUZZ ?= .
FUZZTIME ?= 30s
FUZZLIMIT ?= 20m
fuzz:
	@grep -rEo --include='*_test.go' '^func Fuzz\w+' . | sed -E 's|/[^/]+:func | |' | grep -E '$(FUZZ)' | sort | { \
		while read -r package name; do \
			echo "== $$package $$name"; \
			go test -vet=off -exec 'timeout $(FUZZLIMIT) prlimit --data=2147483648' -run '^$$' -fuzz "^$$name\$$" \
				-fuzztime $(FUZZTIME) -fuzzminimizetime 0 $(ARGS) $$package </dev/null || failed="$$failed $$package:$$name"; \
		done; \
		test -z "$$failed" || { echo "Failed:$$failed"; exit 1; }; }

# Gives the real game a million updates of random input, over several seeds.
monkey:
	ZOOROUTE_LONG=1 go test -count=1 -timeout 60m -v -run TestMonkey ./internal/e2e

# Checks 1,000 seeds of each land, and plays a few. It takes a few minutes.
lands:
	ZOOROUTE_LONG=1 go test -count=1 -timeout 30m -run 'EachLand|WorksMatter' ./world ./game

# Plans all 3,600 coats on three maps of every land, and follows four of the plans on each.
.PHONY: coats
coats:
	ZOOROUTE_LONG=1 go test -count=1 -v -timeout 30m -run 'AllThatCoatsNeed|HasAPlanOnEveryLand|PlannersSteps' ./game

# Prints the depth table of docs/balance.md, and fails on a miss. That page says how long it takes.
# For less: make balance ARGS="-rows chores,unspent -seeds 3 -hours 6"
balance:
	go test ./game/autoplay -run TestDepth -count 1 -v -timeout 0 -balance $(ARGS)

web:
	go run ./internal/website/cmd -out dist/web -serve localhost:8080

# Archives for every desktop, and the site, in dist/. Name a release with VERSION=1.2.0
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
dist:
	go run ./internal/dist/cmd -version $(VERSION) -out dist

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "Run gofmt -w on:"; echo "$$unformatted"; exit 1; }
	go vet -tags playthrough ./...
	go vet -tags ebitenginevmguest . ./scenes/... ./ui/...
	GOOS=js GOARCH=wasm go vet -tags probe ./...
	go tool staticcheck -tags playthrough ./...

# Remakes the default skin's pictures and sounds. The sounds and the video need ffmpeg.
art:
	go run ./internal/forge
	go run ./internal/forge -pixel

# Runs each piece of work beside its baseline, and fails on a miss. Linux only; it names any tool that it lacks.
# For one row: make bench ARGS="-only frames/day/park"
.PHONY: bench
bench:
	xvfb-run -a -s '-screen 0 1280x720x24 -noreset' go run ./internal/bench $(ARGS)

# Remakes the manual's pictures of the game. It needs a display, ImageMagick and ffmpeg.
screenshots:
	sh docs/images/make.sh
