package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"zinedeck/layout/diag"
)

func (s *session) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "zinedeck",
		Short: "Turn Markdown chapters and prompt tables into a zine and its cards",
		Long: `zinedeck turns Markdown chapters and prompt tables into a zine and its cards:
PDFs to read, to print at home, and to send to a print shop.`,
		Example: `  zinedeck init my-game      start a project
  zinedeck edit --open       change its words on the page, in a browser
  zinedeck build             write the PDFs to out/
  zinedeck help first-zine   the manual's first page`,
		Args:          cobra.ArbitraryArgs,
		RunE:          s.runRoot,
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(*cobra.Command, []string) error {
			s.begin()
			return nil
		},
	}
	flags := root.PersistentFlags()
	flags.StringVarP(&s.dir, "directory", "C", ".", "look for the project in `DIR` and above it")
	flags.StringVar(&s.edition, "edition", "", "work on the edition in editions/`NAME`/")
	complete(flags, "edition", fromTopic, "editions")
	// Declaring a flag resets its variable, which Run has already set for errors that precede parsing.
	asked := s.json
	flags.BoolVar(&s.json, "json", false, "print one JSON object, for scripts")
	s.json = asked
	flags.BoolVar(&s.strict, "strict", false, "fail on warnings too")
	flags.BoolVar(&s.everyMessage, "every-message", false, "print each message in full, however many are alike")
	flags.Func("color", "colour in messages; `WHEN` is auto, always or never", s.setColor)
	flags.BoolVarP(&s.quiet, "quiet", "q", false, "print only warnings and errors")
	complete(flags, "color", fromWords, "auto", "always", "never")
	_ = root.MarkPersistentFlagDirname("directory")
	root.Flags().Bool("version", false, "print the version")

	root.AddCommand(
		s.initCommand(), s.editCommand(), s.previewCommand(), s.buildCommand(), s.checkCommand(), s.budgetCommand(), s.lockCommand(),
		s.syncCommand(), s.printedCommand(), s.diffCommand(), s.dealCommand(), s.listCommand(), s.versionCommand(), s.completionCommand(),
	)
	root.SetHelpCommand(s.helpCommand())
	root.SetHelpFunc(s.printHelp)
	root.SetFlagErrorFunc(s.flagError)
	s.registerCompletions(root)
	return root
}

func (s *session) execute(ctx context.Context, args []string) error {
	cobra.EnableCommandSorting = false
	root := s.rootCommand()
	root.SetArgs(append([]string{}, args...))
	root.SetOut(s.stdout)
	root.SetErr(s.stderr)
	command, err := root.ExecuteContextC(ctx)
	if err != nil && !s.begun && !errors.Is(err, errFailed) {
		// Cobra refused the arguments.
		s.begin()
		if _, takes, _ := strings.Cut(command.Use, " "); takes != "" {
			return s.misused(command, "put quotation marks around a name that has a space in it", "%s takes %s, not %q", command.Name(), takes, strings.Join(command.Flags().Args(), " "))
		}
		return s.misused(command, "", "%s takes only flags, not %q", command.Name(), command.Flags().Arg(0))
	}
	return err
}

func (s *session) runRoot(root *cobra.Command, args []string) error {
	if asked, _ := root.Flags().GetBool("version"); asked {
		return printVersion(s.reporter)
	}
	if len(args) == 0 {
		return root.Help()
	}
	hint := diag.DidYouMean(args[0], commandNames(root))
	if _, isTarget := findTarget(args[0]); isTarget {
		hint = fmt.Sprintf("did you mean %q?", "build "+args[0])
	}
	return s.misused(root, hint, "there is no command %q", args[0])
}

func commandNames(root *cobra.Command) []string {
	var names []string
	for _, command := range root.Commands() {
		if !command.Hidden {
			names = append(names, command.Name())
		}
	}
	return names
}

func (s *session) flagError(command *cobra.Command, err error) error {
	s.begin()
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		var known []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { known = append(known, "--"+flag.Name) })
		typed, meant := "--"+unknown.GetSpecifiedName(), "--"+unknown.GetSpecifiedName()
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			typed, meant = "-"+short, "--"+short
		}
		return s.misused(command, diag.DidYouMean(meant, known), "%s has no flag %s", command.Name(), typed)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		flag := invalid.GetFlag()
		reason := invalid.Unwrap().Error()
		if strings.HasPrefix(reason, "strconv.") {
			_, usage := pflag.UnquoteUsage(flag)
			return s.misused(command, "--"+flag.Name+": "+usage, "--%s cannot be %q", flag.Name, invalid.GetValue())
		}
		return s.misused(command, "", "--%s: %s", flag.Name, reason)
	}
	if lacking, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		_, usage := pflag.UnquoteUsage(lacking.GetFlag())
		return s.misused(command, "", "--%s needs a value: %s", lacking.GetFlag().Name, usage)
	}
	return s.misused(command, "", "%v", err)
}
