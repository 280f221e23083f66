package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"zinedeck/layout/testtool"
)

// webKit is Safari's engine, in GTK's small browser. It is driven by classic WebDriver: JSON over HTTP.
type webKit struct {
	// session is the address that commands go below.
	session string
}

// startForTest starts a program that ends with the test.
func startForTest(t testing.TB, command *exec.Cmd) {
	must(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})
}

// newDisplay starts a screen that nobody sees, since WebKit cannot do without one.
func newDisplay(t testing.TB) string {
	screen := exec.Command(testtool.Need(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24")
	said, err := screen.StdoutPipe()
	must(t, err)
	startForTest(t, screen)
	number, err := bufio.NewReader(said).ReadString('\n')
	must(t, err)
	return ":" + strings.TrimSpace(number)
}

// launchWebKit does not save downloads.
func launchWebKit(t testing.TB, _ string) driver {
	program := testtool.Need(t, "WebKitWebDriver")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	port := free.Addr().(*net.TCPAddr).Port
	must(t, free.Close())
	// The browser may write on after it has gone, which would fail the removal of a TempDir.
	home, err := os.MkdirTemp("", "zinedeck-webkit")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	command := exec.Command(program, "--port="+strconv.Itoa(port))
	command.Env = append(os.Environ(), "DISPLAY="+newDisplay(t), "HOME="+home, "XDG_CACHE_HOME="+home, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")
	startForTest(t, command)

	w := &webKit{session: "http://" + free.Addr().String() + "/session"}
	var started struct{ SessionID string }
	if !eventually(func() bool {
		started, err = send[struct{ SessionID string }](w, http.MethodPost, "", `{"capabilities": {}}`)
		return err == nil
	}) {
		t.Fatal(err)
	}
	w.session += "/" + started.SessionID
	t.Cleanup(func() { _ = w.do(http.MethodDelete, "", "") })
	return w
}

func send[Value any](w *webKit, method, path, body string) (value Value, err error) {
	request, err := http.NewRequest(method, w.session+path, strings.NewReader(body)) //nolint:noctx // The client has a time limit.
	if err != nil {
		return value, err
	}
	response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
	if err != nil {
		return value, err
	}
	defer response.Body.Close() //nolint:errcheck // It has been read.
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return value, err
	}
	if response.StatusCode != http.StatusOK {
		return value, fmt.Errorf("%s: %s", path, answer.Value)
	}
	return value, json.Unmarshal(answer.Value, &value)
}

// do sends a command whose answer is of no use.
func (w *webKit) do(method, path, body string) error {
	_, err := send[json.RawMessage](w, method, path, body)
	return err
}

func (w *webKit) navigate(url string) error {
	return w.do(http.MethodPost, "/url", fmt.Sprintf(`{"url": %s}`, quoted(url)))
}

func (w *webKit) evaluate(expression string) (string, error) {
	return send[string](w, http.MethodPost, "/execute/sync", fmt.Sprintf(`{"script": %s, "args": []}`, quoted("return "+expression)))
}

func (w *webKit) press(keys string, withCtrl bool) error {
	return w.do(http.MethodPost, "/actions", "{"+keyActions(keys, withCtrl)+"}")
}

func (w *webKit) click(x, y float64) error {
	return w.do(http.MethodPost, "/actions", "{"+clickActions(x, y)+"}")
}

// resize sizes the window, of which the browser's own bar takes a little.
func (w *webKit) resize(width, height int) error {
	return w.do(http.MethodPost, "/window/rect", fmt.Sprintf(`{"width": %d, "height": %d}`, width, height))
}
