package main

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"time"
)

// serve serves the site on loopback. With no port given it tries 8080, then any that is free.
func serve(port string) error {
	listener, err := net.Listen("tcp", "127.0.0.1:"+cmp.Or(port, "8080"))
	if err != nil && port == "" {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
	}
	if err != nil {
		return err
	}
	fmt.Printf("Perceptron Lab is at http://%s/\nPress Ctrl-C to stop.\n", listener.Addr())
	server := http.Server{Handler: http.FileServer(http.Dir(siteDir)), ReadHeaderTimeout: 10 * time.Second}
	return server.Serve(listener)
}
