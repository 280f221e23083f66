// Zinedeck turns Markdown chapters and prompt tables into a zine and its cards.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/inconshreveable/mousetrap"

	"zinedeck/cmd/zinedeck/internal/cli"
	"zinedeck/cmd/zinedeck/internal/memory"
	"zinedeck/layout/imaging"
)

func main() {
	memory.DelayCollection()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first Ctrl-C tidies up; a second one kills.
	context.AfterFunc(ctx, stop)
	imaging.LimitMemory(memory.Room)
	ctx = memory.Watch(ctx)
	if mousetrap.StartedByExplorer() {
		program, _ := os.Executable() // Without it, the working folder is the best guess.
		os.Exit(cli.DoubleClick(ctx, program, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	}
	os.Exit(cli.Run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}
