package main

import "zooroute/internal/launch"

func main() { launch.InBrowser() }
