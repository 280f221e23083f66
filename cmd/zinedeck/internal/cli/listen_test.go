package cli

import (
	"net"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/spf13/cobra"
)

// listenAs listens for a command with these arguments. It returns what was said.
func listenAs(t *testing.T, args []string, first uint16, listen func(int) (net.Listener, error)) (net.Listener, string) {
	t.Helper()
	var options serveFlags
	command := &cobra.Command{Use: "edit"}
	options.declare(command.Flags(), first)
	if err := command.ParseFlags(args); err != nil {
		t.Fatal(err)
	}
	var said strings.Builder
	listener, err := listenFor(newSession(&said, &said).reporter, command, int(options.port), listen)
	if err == nil {
		t.Cleanup(func() { _ = listener.Close() })
	}
	return listener, said.String()
}

func TestAReservedPortStopsOnlyOneWhoChoseIt(t *testing.T) {
	const none = -1
	const windowsNetworkDown = 10050
	for name, c := range map[string]struct {
		args         []string
		refusal      syscall.Errno
		lastReserved int
		want         int
		says         string
	}{
		"five blocks are reserved": {nil, windowsPortReserved, 9099, 9100, "8600 is reserved by Windows"},
		"all are reserved":         {nil, windowsPortReserved, 65535, anyPort, "8600 is reserved by Windows"},
		"the port was chosen":      {[]string{"--port", "8600"}, windowsPortReserved, 8699, none, "8600 is reserved by Windows"},
		"there is no network":      {nil, windowsNetworkDown, 8600, none, "cannot serve on port 8600"},
	} {
		got := none
		_, said := listenAs(t, c.args, 8600, func(port int) (net.Listener, error) {
			if port != anyPort && port <= c.lastReserved {
				return nil, &net.OpError{Op: "listen", Err: os.NewSyscallError("bind", c.refusal)}
			}
			got = port
			return listenOn(anyPort)
		})
		if got != c.want || !strings.Contains(said, c.says) {
			t.Errorf("%s: got port %d, want %d: %s", name, got, c.want, said)
		}
	}
}

func TestAPortInUseIsKnownByThisSystemsError(t *testing.T) {
	first, err := listenOn(anyPort)
	if err != nil {
		t.Fatal(err)
	}
	port := first.Addr().(*net.TCPAddr).Port
	second, said := listenAs(t, nil, uint16(port), listenOn)
	if second == nil || !strings.Contains(said, strconv.Itoa(port)+" is in use") || !strings.Contains(said, second.Addr().String()) {
		t.Errorf("it says: %s", said)
	}
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}
}
