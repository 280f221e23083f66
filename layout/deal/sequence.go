// Package deal plays out the flips of a whole game, so that a designer can proofread the combinations.
package deal

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// codeBadDeal is a step of deal.toml that names no table or count, or a row that gives no number where one is needed.
const codeBadDeal diag.Code = "bad-deal"

// MostRepeats bounds every count.
const MostRepeats = 100

// mostFlips bounds the flips that a file may list, and so the length of a deal.
const mostFlips = 200

// Players is the name of the count that every sequence has.
const Players = "players"

// Sequence is the flips of a game, in order.
type Sequence struct {
	players int
	samples map[string]sampleSpec
	steps   []stepSpec
	tables  map[string]*table.Table
}

type fileSpec struct {
	Players int                   `toml:"players"`
	Samples map[string]sampleSpec `toml:"samples"`
	Steps   []stepSpec            `toml:"step"`
}

// sampleSpec is a count that play decides, so that a deal can only guess at it.
type sampleSpec struct {
	Min amount `toml:"min"`
	Max amount `toml:"max"`
}

type stepSpec struct {
	Title  string     `toml:"title"`
	Repeat *amount    `toml:"repeat"`
	Flips  []flipSpec `toml:"flips"`
}

type flipSpec struct {
	Label  string   `toml:"label"`
	Tables []string `toml:"tables"`
	// Sets names a count, which takes the number in the first table's row.
	Sets string `toml:"sets"`
}

// amount is the name of a count, or else a number.
type amount struct {
	name   string
	number int
}

// UnmarshalText reads a whole number or a name.
func (a *amount) UnmarshalText(text []byte) error {
	name := strings.TrimSpace(string(text))
	if name == "" {
		return errors.New("write a number, or the name of a count")
	}
	if !strings.ContainsAny(name[:1], "+-.0123456789") {
		*a = amount{name: name}
		return nil
	}
	number, err := strconv.Atoi(name)
	if err != nil || number < 0 || number > MostRepeats {
		return fmt.Errorf("%s is not a whole number from 0 to %d", name, MostRepeats)
	}
	*a = amount{number: number}
	return nil
}

// OneOfEach is the sequence of a project that describes none: a flip for each table.
func OneOfEach(tables map[string]*table.Table) *Sequence {
	step := stepSpec{Title: "One flip for each table"}
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		step.Flips = append(step.Flips, flipSpec{Label: name, Tables: []string{name}})
	}
	return &Sequence{players: 1, steps: []stepSpec{step}, tables: tables}
}

// Parse reads deal.toml and checks it against the tables, so that no shuffle can
// meet a fault. The sequence is nil if there are errors.
func Parse(f *source.File, tables map[string]*table.Table) (*Sequence, diag.List) {
	spec := fileSpec{Players: 4}
	keys, problems := tomlfile.Decode(f, &spec)
	c := checker{
		Sequence: &Sequence{players: spec.Players, samples: spec.Samples, steps: spec.Steps, tables: tables},
		keys:     keys, problems: problems, known: []string{Players},
	}
	for i, step := range spec.Steps {
		for j, flip := range step.Flips {
			c.tableNames(flip, fmt.Sprintf("step[%d].flips[%d]", i, j))
		}
	}
	if problems.HasErrors() {
		// What seems to be missing may only be misspelt.
		return nil, c.problems.Sorted()
	}
	if spec.Players < 1 || spec.Players > MostRepeats {
		c.refuse("players", "", "players must be from 1 to %d", MostRepeats)
	}
	if len(spec.Steps) == 0 {
		c.refuse("step", `add a line [[step]] and, under it, flips = [{ tables = "NAME" }]`, "there are no steps to deal")
	}
	for i, step := range spec.Steps {
		c.step(step, fmt.Sprintf("step[%d]", i))
	}
	for _, name := range slices.Sorted(maps.Keys(spec.Samples)) {
		if name == Players {
			c.refuse("samples."+name, "set players at the top of the file", "players cannot be a sample")
		} else if !slices.Contains(c.known, name) {
			c.refuse("samples."+name, fmt.Sprintf("add repeat = %q to a step, or take this out", name), "no step uses the sample %q", name)
		}
	}
	if c.problems.HasErrors() {
		return nil, c.problems.Sorted()
	}
	return c.Sequence, c.problems
}

// Samples names the counts that are guessed unless Options gives them.
func (s *Sequence) Samples() []string { return slices.Sorted(maps.Keys(s.samples)) }

type checker struct {
	*Sequence
	keys tomlfile.Keys
	// known is the counts that have a value by this step.
	known    []string
	flips    int
	problems diag.List
}

func (c *checker) refuse(key, hint, format string, args ...any) {
	c.problems.Add(diag.Errorf(codeBadDeal, c.keys.At(key), format, args...).Hintf("%s", hint))
}

func (c *checker) step(step stepSpec, path string) {
	if step.Repeat != nil {
		name := step.Repeat.name
		if sample, found := c.samples[name]; found && !slices.Contains(c.known, name) {
			c.sample(sample, "samples."+name)
			c.known = append(c.known, name)
		}
		c.amount(*step.Repeat, path+".repeat")
	}
	if len(step.Flips) == 0 {
		c.refuse(path, `add flips = [{ label = "What it is for", tables = "NAME" }]`, "this step has no flips")
	}
	for i, flip := range step.Flips {
		c.flip(flip, fmt.Sprintf("%s.flips[%d]", path, i))
	}
}

func (c *checker) sample(sample sampleSpec, path string) {
	if !c.keys.Has(path + ".max") {
		c.refuse(path, "add max = a number, or the name of an earlier count", "this sample has no max")
	} else if sample.Max.name == "" && sample.Min.number > sample.Max.number {
		c.refuse(path+".min", "", "min, %d, is more than max, %d", sample.Min.number, sample.Max.number)
	}
	c.amount(sample.Min, path+".min")
	c.amount(sample.Max, path+".max")
}

func (c *checker) amount(a amount, key string) {
	if a.name == "" || slices.Contains(c.known, a.name) {
		return
	}
	hint := diag.DidYouMean(a.name, append(c.Samples(), c.known...))
	if hint == "" {
		hint = fmt.Sprintf("a count is players, one that a flip of an earlier step sets, or a [samples.%s]", a.name)
	}
	c.refuse(key, hint, "nothing before this step gives a count called %q", a.name)
}

func (c *checker) tableNames(flip flipSpec, path string) {
	for i, name := range flip.Tables {
		if c.tables[name] == nil {
			c.refuse(fmt.Sprintf("%s.tables[%d]", path, i), diag.DidYouMean(name, slices.Sorted(maps.Keys(c.tables))), "no table is called %q", name)
		}
	}
}

func (c *checker) flip(flip flipSpec, path string) {
	if c.flips++; c.flips == mostFlips+1 {
		c.problems.Add(diag.Errorf(diag.OverLimit, c.keys.At(path), "a deal may list %d flips at most", mostFlips).Hintf("use repeat for flips that are alike"))
	}
	if len(flip.Tables) == 0 {
		c.refuse(path, `add tables = "NAME"`, "this flip is not read on any table")
		return
	}
	if flip.Sets == "" {
		return
	}
	if _, isSample := c.samples[flip.Sets]; isSample || flip.Sets == Players {
		c.refuse(path+".sets", "choose another name", "the count %q does not come from a card", flip.Sets)
	}
	c.known = append(c.known, flip.Sets)
	if t := c.tables[flip.Tables[0]]; t != nil {
		for _, row := range t.Rows {
			if _, found := rowNumber(&row); !found {
				c.problems.Add(diag.Errorf(codeBadDeal, row.Source, "this row has no number from 0 to %d in its first column after the key", MostRepeats).
					Hintf("%s takes the count %q from it", c.keys.At(path+".sets"), flip.Sets))
			}
		}
	}
}

// rowNumber finds the first number in a row's first cell: 7 in "7 flips".
func rowNumber(row *table.Row) (int, bool) {
	if len(row.Cells) == 0 {
		return 0, false
	}
	numbers := strings.FieldsFunc(row.Cells[0].String(), func(r rune) bool { return r < '0' || r > '9' })
	if len(numbers) == 0 {
		return 0, false
	}
	number, err := strconv.Atoi(numbers[0])
	return number, err == nil && number <= MostRepeats
}
