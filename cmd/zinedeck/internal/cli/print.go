package cli

import (
	"errors"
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

func (s *session) setColor(when string) error {
	if when != "auto" && when != "always" && when != "never" {
		return errors.New("the choices are auto, always and never")
	}
	s.color = when
	return nil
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

// printf prints a result, unless -q or --json is given.
func (s *session) printf(format string, args ...any) {
	if !s.quiet && !s.json {
		s.stdout.printf(format, args...)
	}
}

// notef prints a remark beside the messages, unless -q or --json is given.
func (s *session) notef(format string, args ...any) {
	if !s.quiet && !s.json {
		s.stderr.printf(format, args...)
	}
}

// table prints results in columns, each row after the indent.
func (s *session) table(indent string, rows [][]styled) {
	if s.quiet || s.json {
		return
	}
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], utf8.RuneCountInString(cell.text))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		line := indent
		for i, cell := range row {
			line += s.stdout.paint(cell) + strings.Repeat(" ", widths[i]-utf8.RuneCountInString(cell.text)+2)
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	fmt.Fprint(s.stdout, text.String())
}
