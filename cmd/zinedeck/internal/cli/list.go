package cli

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// listData is what list adds to --json.
type listData struct {
	Lists map[string][]build.Entry `json:"lists"`
}

func (s *session) listCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "list [" + strings.Join(topicNames(), "|") + "]...",
		Short: "List targets, tables, card sets, themes, vendors and more",
		Long:  "List the names that you can use in settings and commands. With no argument, list them all.",
		Example: `  zinedeck list tables                 how each table was read, and which are locked
  zinedeck list vendors`,
		ValidArgsFunction: cobra.FixedCompletions(topicNames(), cobra.ShellCompDirectiveNoFileComp),
		RunE: func(command *cobra.Command, args []string) error {
			var chosen []build.Topic
			for _, name := range args {
				topic, found := findTopic(name)
				if !found {
					hint := diag.DidYouMean(name, topicNames())
					if hint == "" {
						hint = "the lists are " + diag.Join(topicNames(), "and")
					}
					return s.misused(command, hint, "there is no list of %q", name)
				}
				chosen = append(chosen, topic)
			}
			return s.list(chosen)
		},
	}
}

// list prints the chosen topics, or with none, all that can be told from here.
func (s *session) list(chosen []build.Topic) error {
	needsProject := func(topic build.Topic) bool { return topic.NeedsProject }
	p := s.peek()
	if p == nil && (s.dir != "." || s.edition != "" || slices.ContainsFunc(chosen, needsProject)) {
		if _, err := s.locate(); err != nil {
			return err
		}
	}
	if chosen == nil {
		chosen = slices.DeleteFunc(topics(), func(topic build.Topic) bool { return p == nil && topic.NeedsProject || topic.IsLong })
	}
	data := listData{Lists: map[string][]build.Entry{}}
	var problems diag.List
	for i, topic := range chosen {
		entries, faults := topic.Entries(p)
		problems.Add(faults...)
		data.Lists[topic.Name] = append([]build.Entry{}, entries...)
		indent := ""
		if len(chosen) > 1 {
			indent = "  "
			if i > 0 {
				s.printf("\n")
			}
			s.printf("%s: %s\n", bold.of(topic.Name), topic.Summary)
		}
		var rows [][]styled
		for _, entry := range entries {
			row := []styled{cyan.of(entry.Name), plain.of(entry.Summary)}
			rows = append(rows, append(row, describeReading(entry.Table)...))
		}
		s.table(indent, rows)
		if rows == nil {
			s.printf("%s(none)\n", indent)
		}
	}
	s.setData(data)
	return s.verdict(problems)
}

// peek loads the project's settings and tables, whatever is wrong with them. It returns nil outside a project.
func (s *session) peek() *project.Project {
	at, problems := s.find()
	if problems != nil {
		return nil
	}
	p, _ := s.loadTables(at)
	return p
}
