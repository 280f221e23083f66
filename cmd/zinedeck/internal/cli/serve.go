package cli

import (
	"context"
	"net/http"
	"os/exec"
	"runtime"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"zinedeck/cmd/zinedeck/internal/memory"
	"zinedeck/cmd/zinedeck/internal/preview"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/watch"
	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
)

// serveFlags is the flags of a command that serves a page.
type serveFlags struct {
	port uint16
	open bool
}

func (o *serveFlags) declare(flags *pflag.FlagSet, port uint16) {
	flags.Uint16Var(&o.port, "port", port, "serve on port `N`, up to 65535; 0 takes any free one")
	flags.BoolVar(&o.open, "open", false, "open the page in your browser")
}

// previewData is what preview and edit add to --json.
type previewData struct {
	URL string `json:"url"`
}

// site is a project's page.
type site struct {
	at      project.Location
	live    *preview.Preview
	handler http.Handler
	// address gives the page's address, from the server's. Greeting has a %s for it.
	address  func(server string) string
	greeting string
}

// serve shows a site and follows its files, until ctx ends.
func serve(ctx context.Context, r *reporter, command *cobra.Command, o serveFlags, site site) error {
	listener, err := listenFor(r, command, int(o.port), listenOn)
	if err != nil {
		return err
	}
	defer listener.Close() //nolint:errcheck // Serving has usually closed it.
	r.folder = &project.Folder{Location: site.at}
	watcher := watch.New(site.at)
	defer watcher.Close()
	problems, err := parallel.Until(ctx, site.live.Refresh)
	if err != nil {
		return err
	}
	_, exists := project.In(site.at.Dir)
	if !exists {
		problems = nil
	}
	url := site.address("http://" + listener.Addr().String() + "/")
	if r.json {
		r.problems = problems
		r.setData(previewData{URL: url})
		r.endRound(true)
	} else if r.quiet {
		// Without the address there is no page.
		r.stdout.printf("%s\n", url)
	}
	r.printf(site.greeting, bold.of(url))
	if exists {
		printRefresh(r, "at the start", problems)
	}
	if o.open {
		if err := openBrowser(url); err != nil {
			r.stderr.printf("No browser could be opened (%v): open %s yourself.\n", err, url)
		}
	}

	following, stop := context.WithCancel(ctx)
	memory.CollectLess(following)
	served := make(chan error, 1)
	go func() {
		defer stop()
		if caught := parallel.Catch(func() { served <- preview.Serve(following, listener, site.handler) }); caught != nil {
			served <- caught
		}
	}()
	site.live.Follow(following, watcher, func(files []string, problems diag.List) { printRefresh(r, r.nameChanges(files), problems) })
	if err := <-served; err != nil {
		return err
	}
	return r.stopped(command.Context())
}

// printRefresh leaves the problems themselves to the page.
func printRefresh(r *reporter, cause string, problems diag.List) {
	found := green.of("no problems")
	if problems.HasErrors() {
		found = red.of(r.tally(problems))
	} else if len(problems) > 0 {
		found = yellow.of(r.tally(problems))
	}
	r.printf("%s  %s: %s\n", faint.of(time.Now().Format(time.TimeOnly)), cause, found)
}

func openBrowser(url string) error {
	opener := exec.Command("xdg-open", url)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", url)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", url)
	}
	if err := opener.Start(); err != nil {
		return err
	}
	// Some openers last as long as the browser does.
	return opener.Process.Release()
}
