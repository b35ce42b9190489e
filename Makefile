.PHONY: run test web lint art screenshots

# Plays on the desktop. Flags go in ARGS: make run ARGS="-seed 42 -lang fr"
run:
	go run . $(ARGS)

# A test that needs Xvfb or Chromium is skipped without it, and says so. With CI set it fails.
test:
	@sh .ci/missing-tools
	go test -timeout 9m ./...

web:
	go run ./internal/website/cmd -out dist/web -serve localhost:8080

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "Run gofmt -w on:"; echo "$$unformatted"; exit 1; }
	go vet ./...
	go vet -tags ebitenginevmguest . ./scenes/... ./ui/...
	GOOS=js GOARCH=wasm go vet ./...
	go tool staticcheck ./...

# Remakes the default skin's pictures and sounds. The sounds and the video need ffmpeg.
art:
	go run ./assets/forge
