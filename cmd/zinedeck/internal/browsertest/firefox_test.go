package browsertest

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/websocket"

	"zinedeck/layout/testtool"
)

// firefox is driven by WebDriver BiDi: JSON commands over a web socket.
type firefox struct {
	socket *websocket.Conn
	// tab is the id of the browsing context, and sent that of the last command.
	tab  string
	sent int
}

// preferences send downloads to a folder, and keep Firefox off the network.
const preferences = `user_pref("browser.download.dir", %q);
user_pref("browser.download.folderList", 2);
user_pref("browser.download.alwaysOpenPanel", false);
user_pref("browser.download.open_pdf_attachments_inline", false);
user_pref("pdfjs.disabled", true);
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

func launchFirefox(t testing.TB, downloads string) driver {
	const origin = "http://127.0.0.1"
	// Firefox's helpers may write on after it has gone, which would fail the removal of a TempDir.
	profile, err := os.MkdirTemp("", "zinedeck-firefox")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(profile) })
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, preferences, downloads), 0o666))
	command := exec.Command(testtool.Need(t, "firefox-esr"), "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "--remote-allow-origins", origin)
	command.Env = append(os.Environ(), "HOME="+profile)
	said, err := command.StderrPipe()
	must(t, err)
	startForTest(t, command)
	defer time.AfterFunc(2*patience, func() { _ = said.Close() }).Stop()
	address := ""
	for lines := bufio.NewScanner(said); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	go io.Copy(io.Discard, said) //nolint:errcheck // It ends with Firefox.
	f := &firefox{}
	f.socket, err = websocket.Dial(address+"/session", "", origin)
	must(t, err)
	_, err = f.call("session.new", `{"capabilities": {}}`)
	must(t, err)
	created, err := f.call("browsingContext.create", `{"type": "tab"}`)
	must(t, err)
	f.tab = created.Context
	return f
}

// result has the fields that the commands below give.
type result struct {
	Context          string
	Result           struct{ Value string }
	ExceptionDetails *struct{ Text string }
}

func (f *firefox) call(method, parameters string) (result, error) {
	f.sent++
	_ = f.socket.SetDeadline(time.Now().Add(2 * patience))
	if err := websocket.Message.Send(f.socket, fmt.Sprintf(`{"id": %d, "method": %q, "params": %s}`, f.sent, method, parameters)); err != nil {
		return result{}, err
	}
	var answer struct {
		ID             int
		Error, Message string
		Result         result
	}
	for answer.ID != f.sent {
		if err := websocket.JSON.Receive(f.socket, &answer); err != nil {
			return result{}, err
		}
	}
	if answer.Error != "" {
		return result{}, fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
	}
	return answer.Result, nil
}

func (f *firefox) navigate(url string) error {
	_, err := f.call("browsingContext.navigate", fmt.Sprintf(`{"context": %q, "url": %s, "wait": "interactive"}`, f.tab, quoted(url)))
	return err
}

func (f *firefox) evaluate(expression string) (string, error) {
	got, err := f.call("script.evaluate", fmt.Sprintf(`{"target": {"context": %q}, "expression": %s, "awaitPromise": true}`, f.tab, quoted(expression)))
	if got.ExceptionDetails != nil {
		return "", fmt.Errorf("the page threw %s", got.ExceptionDetails.Text)
	}
	return got.Result.Value, err
}

func (f *firefox) perform(actions string) error {
	_, err := f.call("input.performActions", fmt.Sprintf(`{"context": %q, %s}`, f.tab, actions))
	return err
}

func (f *firefox) press(keys string, withCtrl bool) error {
	return f.perform(keyActions(keys, withCtrl))
}

func (f *firefox) click(x, y float64) error { return f.perform(clickActions(x, y)) }

func (f *firefox) resize(width, height int) error {
	_, err := f.call("browsingContext.setViewport", fmt.Sprintf(`{"context": %q, "viewport": {"width": %d, "height": %d}}`, f.tab, width, height))
	return err
}
