package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
)

// DoubleClick is Run for a program that Windows Explorer started. It edits the game beside the
// program, or the one whose folder or file was dropped on it.
func DoubleClick(ctx context.Context, program string, dropped []string, stdin io.Reader, stdout, stderr io.Writer) int {
	// Cobra would only say that this is a command line tool.
	cobra.MousetrapHelpText = ""
	status := Run(ctx, doubleClickArgs(program, dropped), stdout, stderr)
	if status != statusOK && status != statusInterrupted {
		// The window closes with the program, and the message with it.
		fmt.Fprint(stderr, "\nPress Enter to close this window.")
		_, _ = bufio.NewReader(stdin).ReadString('\n')
	}
	return status
}

func doubleClickArgs(program string, dropped []string) []string {
	dir := filepath.Dir(program)
	if len(dropped) > 0 {
		info, err := os.Stat(dropped[0])
		if err != nil {
			return dropped // It is a shortcut's own command line.
		}
		dir = dropped[0]
		if !info.IsDir() {
			dir = filepath.Dir(dir)
		}
	}
	return []string{"edit", "--open", "-C", dir}
}
