package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"zinedeck/layout/diag"
)

func (s *session) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:   "completion " + strings.Join(shells, "|"),
		Short: "Print the script that lets Tab complete names in your shell",
		Long:  "Print a script with which Tab completes commands, flags, targets, vendors, tables and card sets.",
		Example: `  source <(zinedeck completion bash)                               in ~/.bashrc
  source <(zinedeck completion zsh)                                in ~/.zshrc
  zinedeck completion fish | source                                in config.fish
  zinedeck completion powershell | Out-String | Invoke-Expression  in $PROFILE`,
		ValidArgs: shells,
		RunE: func(command *cobra.Command, args []string) error {
			var script strings.Builder
			var err error
			root := command.Root()
			switch strings.Join(args, " ") {
			case "bash":
				err = root.GenBashCompletionV2(&script, true)
			case "zsh":
				err = root.GenZshCompletion(&script)
			case "fish":
				err = root.GenFishCompletion(&script, true)
			case "powershell":
				err = root.GenPowerShellCompletionWithDesc(&script)
			default:
				return s.misused(command, "", "name your shell: %s", diag.Join(shells, "or"))
			}
			s.printText(script.String())
			return err
		},
	}
}

// completeTopic completes arguments or a flag's value from a list, leaving out what is already typed.
func (s *session) completeTopic(name string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		topic, found := findTopic(name)
		p := s.peek()
		if !found || topic.NeedsProject && p == nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		entries, _ := topic.Entries(p)
		var choices []cobra.Completion
		for _, entry := range entries {
			if !slices.Contains(args, entry.Name) && completable(entry.Name) {
				choices = append(choices, cobra.CompletionWithDesc(entry.Name, harmless(entry.Summary)))
			}
		}
		return choices, cobra.ShellCompDirectiveNoFileComp
	}
}

// completable keeps a stranger's file names from reaching the shell as anything but words.
func completable(name string) bool {
	return harmless(name) == name && !strings.ContainsAny(name, "$`;&|<>(){}\\\"")
}

// Flag annotations, which say how the shell should complete a flag's value.
const (
	// fromTopic holds the name of a build.Topic.
	fromTopic = "zinedeck-topic"
	// fromWords holds the choices themselves.
	fromWords = "zinedeck-words"
)

// complete annotates a flag that has been declared.
func complete(flags *pflag.FlagSet, name, how string, values ...string) {
	_ = flags.SetAnnotation(name, how, values) // It fails only for an undeclared flag, and completion is then moot.
}

// registerCompletions acts on the annotations of complete, and offers no file names where none are taken.
func (s *session) registerCompletions(command *cobra.Command) {
	register := func(flag *pflag.Flag) {
		if words := flag.Annotations[fromWords]; words != nil {
			_ = command.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
		} else if topic := flag.Annotations[fromTopic]; topic != nil {
			_ = command.RegisterFlagCompletionFunc(flag.Name, s.completeTopic(topic[0]))
		}
	}
	command.Flags().VisitAll(register)
	command.PersistentFlags().VisitAll(register)
	if !strings.Contains(command.Use, " ") && command.ValidArgsFunction == nil {
		command.ValidArgsFunction = cobra.NoFileCompletions
	}
	for _, child := range command.Commands() {
		s.registerCompletions(child)
	}
}
