package cli

import (
	"errors"
	"net"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/project"
)

const (
	// portsTried reaches past the ports that Hyper-V, WSL and Docker reserve on Windows, in adjoining blocks of 100.
	portsTried = 2000
	// anyPort lets the system choose.
	anyPort = 0
)

// Windows has numbers of its own for a port that cannot be had.
const (
	windowsPortReserved = syscall.Errno(10013)
	windowsPortInUse    = syscall.Errno(10048)
)

func listenOn(port int) (net.Listener, error) {
	return net.Listen("tcp4", "127.0.0.1:"+strconv.Itoa(port))
}

// whyTaken completes "port N is", or is "" if another port would fare no better.
func whyTaken(err error) string {
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsPortInUse):
		return "in use, perhaps by a preview that is still running"
	case errors.Is(err, windowsPortReserved):
		return "reserved by Windows"
	}
	return ""
}

// listenAfter takes the first free port above one that is taken. They are tried in order, so that
// each start finds the same one, and with it the unsaved words that the browser keeps by port.
func listenAfter(taken int, listen func(port int) (net.Listener, error)) (net.Listener, error) {
	for port := taken + 1; port < taken+portsTried; port++ {
		listener, err := listen(port)
		if whyTaken(err) == "" {
			return listener, err
		}
	}
	return listen(anyPort)
}

// listenFor goes on to another port only if the designer chose none.
func listenFor(r *reporter, command *cobra.Command, port int, listen func(port int) (net.Listener, error)) (net.Listener, error) {
	listener, err := listen(port)
	if why := whyTaken(err); why != "" {
		if command.Flags().Changed("port") {
			return nil, r.misused(command, "choose another port, or let zinedeck choose with --port 0", "port %d is %s", port, why)
		}
		listener, err = listenAfter(port, listen)
		if err == nil {
			r.notef("Port %d is %s, so this one is at %s.\n", port, why, listener.Addr())
		}
	}
	if err != nil {
		return nil, r.misused(command, "choose another, or let zinedeck choose with --port 0", "cannot serve on port %d: %v", port, project.Cause(err))
	}
	return listener, nil
}
