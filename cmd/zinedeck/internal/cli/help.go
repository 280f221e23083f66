package cli

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/manual"
	"zinedeck/layout/diag"
)

// helpWidth is where the descriptions of flags wrap.
const helpWidth = 100

// textData is what help and completion add to --json.
type textData struct {
	Text string `json:"text"`
}

func (s *session) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "help [TOPIC|COMMAND|CODE]",
		Short: "Show a page of the manual, or explain a command or a message's code",
		Example: `  zinedeck help tables
  zinedeck help build
  zinedeck help duplicate-key          the code in brackets at the end of a message`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(command *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
			return helpNames(command.Root()), cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return command.Root().Help()
			}
			return s.help(command.Root(), strings.ToLower(strings.Trim(args[0], "[]")))
		},
	}
}

// help prefers the manual's page to a command of the same name, which has --help as well.
func (s *session) help(root *cobra.Command, name string) error {
	topic := name
	if name == "limits" {
		// The limits have no page of their own, and are on the one about input.
		topic = "input"
	}
	if page, found := manual.Find(topic); found {
		s.printText(s.forTerminal(page.Text))
		return nil
	}
	for _, command := range root.Commands() {
		if command.Name() == name {
			command.InitDefaultHelpFlag()
			return command.Help()
		}
	}
	if advice := codeAdvice(name); advice != "" {
		s.printText(s.forTerminal(advice))
		return nil
	}
	advice := diag.DidYouMean(name, helpNames(root))
	if topics := pagesMentioning(name); topics != nil {
		advice = "it comes up in: zinedeck help " + diag.Join(topics, "or")
	}
	return s.misused(root, advice, "there is no help on %q", name)
}

// pagesMentioning names the few pages that use a word most.
func pagesMentioning(word string) (topics []string) {
	const shortest, most = 3, 3
	counts := map[string]int{}
	for _, page := range manual.Pages() {
		if n := strings.Count(strings.ToLower(page.Text), word); n > 0 && len(word) >= shortest {
			topics = append(topics, page.Topic)
			counts[page.Topic] = n
		}
	}
	slices.SortStableFunc(topics, func(a, b string) int { return counts[b] - counts[a] })
	return topics[:min(len(topics), most)]
}

func helpNames(root *cobra.Command) []string {
	names := commandNames(root)
	for _, page := range manual.Pages() {
		names = append(names, page.Topic)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// codeAdvice finds a code's row on the manual's page of messages.
func codeAdvice(code string) string {
	page, _ := manual.Find(manual.MessagesTopic)
	for line := range strings.Lines(page.Text) {
		if rest, found := strings.CutPrefix(line, "| `"+code+"` | "); found {
			return "# " + code + "\n\n" + strings.ReplaceAll(strings.TrimSuffix(strings.TrimSpace(rest), " |"), " | ", "\n\n") + "\n"
		}
	}
	return ""
}

func (s *session) printHelp(command *cobra.Command, _ []string) {
	s.begin()
	var text strings.Builder
	section := func(title, body string) {
		body = strings.TrimRight(body, "\n")
		if body != "" {
			fmt.Fprintf(&text, "\n%s\n%s\n", s.stdout.paint(bold.of(title)), body)
		}
	}
	about := command.Long
	if about == "" {
		about = command.Short + "."
	}
	text.WriteString(about + "\n")
	if command.HasParent() {
		section("Usage:", "  "+command.UseLine())
		section("Examples:", command.Example)
		command.Flags().SortFlags = false
		_ = command.Flags().MarkHidden("help")
		section("Flags:", command.LocalFlags().FlagUsagesWrapped(helpWidth))
		section("Flags of every command:", command.InheritedFlags().FlagUsagesWrapped(helpWidth))
	} else {
		var commands, pages string
		for _, child := range command.Commands() {
			if !child.Hidden {
				commands += fmt.Sprintf("  %-14s %s\n", child.Name(), child.Short)
			}
		}
		for _, page := range manual.Pages() {
			pages += fmt.Sprintf("  %-14s %s\n", page.Topic, page.Title)
		}
		section("Usage:", "  zinedeck COMMAND [flags]")
		section("Examples:", command.Example)
		section("Commands (zinedeck COMMAND --help):", commands)
		section("The manual (zinedeck help TOPIC):", pages)
		section("Flags of every command:", command.PersistentFlags().FlagUsagesWrapped(helpWidth))
	}
	s.printText(text.String())
}

// printText prints text of our own, which may hold line ends and colour. It was asked for, so -q does not hide it.
func (s *session) printText(text string) {
	s.setData(textData{text})
	if !s.json {
		fmt.Fprint(s.stdout, text)
	}
}

// forTerminal leaves a page as Markdown, with its headings in bold, its links as commands and its pictures as words.
func (s *session) forTerminal(markdown string) string {
	// A link's words may have code in them. One that a backtick follows is itself an example of code.
	link := regexp.MustCompile("\\[((?:[^][`]|`[^`]+`)+)\\]\\(([a-z-]+)\\.md(?:#[\\w-]+)?\\)([^`]|$)")
	picture := regexp.MustCompile(`^!\[(.+)\]\(\S+\.png\)`)
	withinThePage := regexp.MustCompile(`\[([\w -]+)\]\(#[\w-]+\)`)
	var text strings.Builder
	fenced := false
	for line := range strings.Lines(markdown) {
		if strings.HasPrefix(line, "```") {
			fenced = !fenced
		}
		if !fenced && strings.HasPrefix(line, "#") {
			line = s.stdout.paint(bold.of(strings.TrimSpace(line))) + "\n"
		}
		if !fenced {
			line = link.ReplaceAllString(line, "$1 (zinedeck help $2)$3")
			line = withinThePage.ReplaceAllString(line, "$1")
			line = picture.ReplaceAllString(line, "(Picture: $1.)")
		}
		text.WriteString(line)
	}
	return text.String()
}
