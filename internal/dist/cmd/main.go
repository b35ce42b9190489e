// This command packages a release, from the repository's top folder:
//
//	go run ./internal/dist/cmd -version 1.2.0 -out dist
package main

import (
	"flag"
	"fmt"
	"os"

	"zooroute/internal/dist"
)

func main() {
	release := dist.Release{Root: "."}
	flag.StringVar(&release.Out, "out", "dist", "the `folder` to write into")
	flag.StringVar(&release.Version, "version", "dev", "the release's `name`")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := release.Build(func(path string) { fmt.Println("Wrote", path) }); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}
