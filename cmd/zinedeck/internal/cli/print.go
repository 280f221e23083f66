package cli

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"
)

// stream is stdout or stderr.
type stream struct {
	to       io.Writer
	terminal bool
	color    bool
	// err is the first failure to write.
	err error
}

func newStream(to io.Writer) *stream {
	file, isFile := to.(*os.File)
	// The old Windows console shows escape codes as they are; its successors set one of these variables.
	understands := os.Getenv("TERM") != "dumb" && (runtime.GOOS != "windows" || os.Getenv("WT_SESSION")+os.Getenv("TERM_PROGRAM") != "")
	return &stream{to: to, terminal: isFile && understands && term.IsTerminal(int(file.Fd()))}
}

func (w *stream) Write(text []byte) (int, error) {
	n, err := w.to.Write(text)
	if err != nil && w.err == nil {
		w.err = err
	}
	return n, err
}

func (w *stream) chooseColor(when string) {
	w.color = when == "always" || when == "auto" && w.terminal && os.Getenv("NO_COLOR") == ""
}

// style is an SGR parameter.
type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	green  style = "32"
	yellow style = "1;33"
	cyan   style = "36"
)

// styled is text to print in a style, where colour is on.
type styled struct {
	style style
	text  string
}

func (s style) of(text string) styled { return styled{s, text} }

// printf makes every argument harmless, so only the format may hold a line end or control code.
func (w *stream) printf(format string, args ...any) {
	safe := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case styled:
			safe[i] = w.paint(arg)
		case int, int64, uint64, float64:
			safe[i] = arg
		default:
			safe[i] = harmless(fmt.Sprint(arg))
		}
	}
	fmt.Fprintf(w, format, safe...)
}

func (w *stream) paint(s styled) string {
	if !w.color || s.style == plain || s.text == "" {
		return harmless(s.text)
	}
	return "\x1b[" + string(s.style) + "m" + harmless(s.text) + "\x1b[0m"
}

// harmless swaps each character that a terminal would obey for one that it shows.
func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n':
			return ' '
		case r < ' ':
			return '␀' + r
		case isControl(r):
			return utf8.RuneError
		}
		return r
	}, text)
}

func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}
