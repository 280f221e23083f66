package cli

import (
	"io"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressInAPipeIsAPlainLineNowAndThen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var stderr strings.Builder
		c := newConsole(io.Discard, &stderr)
		tell := c.progressLine()
		for i := range 12 {
			tell("picture " + strconv.Itoa(i))
			time.Sleep(logInterval/5 + time.Millisecond)
		}
		c.progress.stop()
		time.Sleep(3 * logInterval)
		if want := "picture 4…\npicture 9…\n"; stderr.String() != want {
			t.Errorf("got %q, want %q", stderr.String(), want)
		}
	})
}
