//go:build js

// Command perceptronlab is the WebAssembly module behind the page.
package main

import "perceptronlab/web"

func main() { web.Run() }
