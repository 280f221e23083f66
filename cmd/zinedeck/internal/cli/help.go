package cli

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zinedeck/assets"
	"zinedeck/layout/diag"
)

// helpWidth is where the descriptions of flags wrap.
const helpWidth = 100

// textData is what help and completion add to --json.
type textData struct {
	Text string `json:"text"`
}

// page is one topic of the manual.
type page struct {
	topic, title, text string
}

// manual returns the pages in the order for reading. Any that this list lacks come last.
func manual() []page {
	order := []string{
		"first-zine", "install", "edit", "commands", "settings", "formats",
		"chapters", "pages", "pictures", "tables", "spreadsheets", "lookups", "budget", "cards", "deal", "themes", "fonts", "checks", "preview", "sync",
		"editions", "home-printing", "bindings", "reprinting", "print-shops", "risograph", "images", "accessibility", "input", "websites", "messages", "speed",
	}
	files, _ := fs.ReadDir(assets.Manual, "manual")
	var pages []page
	for _, file := range files {
		text, _ := fs.ReadFile(assets.Manual, "manual/"+file.Name())
		title, _, _ := strings.Cut(string(text), "\n")
		pages = append(pages, page{strings.TrimSuffix(file.Name(), ".md"), strings.TrimPrefix(title, "# "), string(text)})
		order = append(order, pages[len(pages)-1].topic)
	}
	slices.SortFunc(pages, func(a, b page) int { return slices.Index(order, a.topic) - slices.Index(order, b.topic) })
	return pages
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
		topic = "input"
	}
	for _, page := range manual() {
		if page.topic == topic {
			s.printText(s.forTerminal(page.text))
			return nil
		}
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
	for _, page := range manual() {
		if n := strings.Count(strings.ToLower(page.text), word); n > 0 && len(word) >= shortest {
			topics, counts[page.topic] = append(topics, page.topic), n
		}
	}
	slices.SortStableFunc(topics, func(a, b string) int { return counts[b] - counts[a] })
	return topics[:min(len(topics), most)]
}

func helpNames(root *cobra.Command) []string {
	names := commandNames(root)
	for _, page := range manual() {
		names = append(names, page.topic)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// codeAdvice finds a code's row on the manual's page of messages.
func codeAdvice(code string) string {
	text, _ := fs.ReadFile(assets.Manual, "manual/messages.md")
	for line := range strings.Lines(string(text)) {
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
		if body = strings.TrimRight(body, "\n"); body != "" {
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
		for _, page := range manual() {
			pages += fmt.Sprintf("  %-14s %s\n", page.topic, page.title)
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

// forTerminal leaves a page as Markdown, with its headings in bold and its links as commands.
func (s *session) forTerminal(markdown string) string {
	var text strings.Builder
	fenced, link := false, regexp.MustCompile("\\[([\\w -]+)\\]\\(([a-z-]+)\\.md\\)([^`]|$)")
	for line := range strings.Lines(markdown) {
		fenced = fenced != strings.HasPrefix(line, "```")
		if !fenced && strings.HasPrefix(line, "#") {
			line = s.stdout.paint(bold.of(strings.TrimSpace(line))) + "\n"
		}
		if !fenced {
			line = link.ReplaceAllString(line, "$1 (zinedeck help $2)$3")
		}
		text.WriteString(line)
	}
	return text.String()
}
