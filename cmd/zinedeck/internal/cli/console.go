package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// console prints results and remarks, as the flags of every command ask. It knows nothing of a project.
type console struct {
	stdout, stderr *stream
	progress       progress

	json, quiet bool
	// color is "auto", "always" or "never".
	color string
}

func newConsole(stdout, stderr io.Writer) *console {
	c := &console{stdout: newStream(stdout), stderr: newStream(stderr), color: "auto"}
	c.progress.to = c.stderr
	return c
}

// isSilent reports whether -q or --json holds back what is meant for a person.
func (c *console) isSilent() bool { return c.quiet || c.json }

func (c *console) setColor(when string) error {
	if when != "auto" && when != "always" && when != "never" {
		return errors.New("the choices are auto, always and never")
	}
	c.color = when
	return nil
}

// printf prints a result, unless -q or --json is given.
func (c *console) printf(format string, args ...any) {
	if !c.isSilent() {
		c.stdout.printf(format, args...)
	}
}

// notef prints a remark beside the messages, unless -q or --json is given.
func (c *console) notef(format string, args ...any) {
	if !c.isSilent() {
		c.stderr.printf(format, args...)
	}
}

// table prints results in columns, each row after the indent.
func (c *console) table(indent string, rows [][]styled) {
	if c.isSilent() {
		return
	}
	const gap = 2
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
			line += c.stdout.paint(cell) + strings.Repeat(" ", widths[i]-utf8.RuneCountInString(cell.text)+gap)
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	fmt.Fprint(c.stdout, text.String())
}
