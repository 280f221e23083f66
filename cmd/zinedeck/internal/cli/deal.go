package cli

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/deal"
	"zinedeck/layout/diag"
)

// dealData is what deal adds to --json.
type dealData struct {
	Seed  uint64     `json:"seed"`
	Steps []stepData `json:"steps"`
}

type stepData struct {
	Title string     `json:"title"`
	Rule  string     `json:"rule"`
	Count *countData `json:"count"`
	Flips []flipData `json:"flips"`
}

type countData struct {
	Name   string      `json:"name"`
	Value  int         `json:"value"`
	Origin deal.Origin `json:"origin"`
}

type flipData struct {
	Round      int          `json:"round"`
	Label      string       `json:"label"`
	Card       string       `json:"card"`
	Reshuffled bool         `json:"reshuffled"`
	Results    []resultData `json:"results"`
}

type resultData struct {
	Table string   `json:"table"`
	Key   string   `json:"key"`
	Cells []string `json:"cells"`
	File  string   `json:"file"`
	Line  int      `json:"line"`
}

func (s *session) dealCommand() *cobra.Command {
	options := deal.Options{Counts: map[string]int{}}
	command := &cobra.Command{
		Use:   "deal",
		Short: "Deal a sample session from the tables",
		Long: `Turn over the cards and roll the dice of a whole game, in the order of
deal.toml, to read how the tables' entries sound together. No file is written.`,
		Example: `  zinedeck deal                        a new shuffle each time
  zinedeck deal --seed 7 --players 3   the same cards each time`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if !command.Flags().Changed("seed") {
				options.Seed = rand.Uint64N(100_000) // Short enough to type again.
			}
			return s.deal(options)
		},
	}
	flags := command.Flags()
	flags.Uint64Var(&options.Seed, "seed", 0, "deal shuffle number `N` again")
	flags.Func("players", "deal for `N` players", func(text string) error { return setCount(options.Counts, deal.Players, text) })
	flags.Func("ingredients", "short for --count ingredients=`N`", func(text string) error { return setCount(options.Counts, "ingredients", text) })
	flags.Func("count", "give one of deal.toml's samples a value, as `NAME=N`", func(text string) error {
		name, number, _ := strings.Cut(text, "=")
		return setCount(options.Counts, name, number)
	})
	return command
}

func setCount(counts map[string]int, name, text string) error {
	least := 0
	if name == deal.Players {
		least = 1
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < least || number > deal.MostRepeats {
		return fmt.Errorf("%s must be a whole number from %d to %d", name, least, deal.MostRepeats)
	}
	counts[name] = number
	return nil
}

// deal does not check the lock: hearing a reworded row among the others is what it is for.
func (s *session) deal(options deal.Options) error {
	at, err := s.locate()
	if err != nil {
		return err
	}
	game, loading := s.loadTables(at)
	sequence, problems := readSequence(game, loading)
	if sequence == nil {
		return s.verdict(problems)
	}
	for _, name := range slices.Sorted(maps.Keys(options.Counts)) {
		if name != deal.Players && !slices.Contains(sequence.Samples(), name) {
			return s.fail(diag.Errorf(build.CodeUsage, diag.Span{}, "this game has no count called %q", name).
				Hintf("%s", diag.DidYouMean(name, sequence.Samples())).
				Hintf("a count that play decides is a section of %s headed [samples.NAME]", project.DealFile))
		}
	}
	data := dealData{Seed: options.Seed}
	s.printf("%s, shuffled with --seed %d\n", bold.of(game.Settings.Title), options.Seed)
	for _, step := range sequence.Deal(options) {
		shown := describeStep(step)
		data.Steps = append(data.Steps, shown)
		s.printf("\n%s%s\n", bold.of(step.Title), faint.of(countNote(step.Count)))
		if step.Rule != "" {
			s.printf("%s\n", faint.of(step.Rule))
		}
		printFlips(s.console, step, shown.Flips)
	}
	s.setData(data)
	return s.verdict(problems)
}

// readSequence returns nil if the problems leave nothing that can be dealt.
func readSequence(game *project.Project, problems diag.List) (*deal.Sequence, diag.List) {
	switch {
	case problems.HasErrors():
		return nil, problems
	case len(game.Tables) == 0:
		return nil, append(problems, diag.Errorf(diag.BadSetting, diag.Span{}, "this project has no tables to deal from").Hintf("see: zinedeck help tables"))
	case !game.Has(project.DealFile):
		return deal.OneOfEach(game.TablesByName()), problems
	}
	file, faults := game.Text(project.DealFile)
	problems.Add(faults...)
	if problems.HasErrors() {
		return nil, problems
	}
	sequence, faults := deal.Parse(file, game.TablesByName())
	problems.Add(faults...)
	if sequence != nil && game.Conventions.Markdown.Lookups {
		problems.Add(sequence.Fill(game.Facts.FillString)...)
	}
	return sequence, problems
}

func describeStep(step deal.Step) stepData {
	data := stepData{Title: step.Title, Rule: step.Rule, Flips: []flipData{}}
	if c := step.Count; c != nil {
		data.Count = &countData{c.Name, c.Value, c.Origin}
	}
	for _, flip := range step.Flips {
		shown := flipData{Round: flip.Round, Label: flip.Label, Card: flip.Outcome.Key(), Reshuffled: flip.Reshuffled}
		for _, result := range flip.Results {
			row := result.Row
			cells := make([]string, len(row.Cells))
			for i, cell := range row.Cells {
				cells[i] = inPlainText(cell)
			}
			shown.Results = append(shown.Results, resultData{result.Table.Name, row.Key, cells, row.Source.File, row.Source.Line})
		}
		data.Flips = append(data.Flips, shown)
	}
	return data
}
