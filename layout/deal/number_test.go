package deal

import (
	"testing"

	"zinedeck/layout/internal/numbers"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

func TestACountThatIsNotWholeSaysHowItWasRead(t *testing.T) {
	trips, _ := table.Read("trips.csv", []byte("Suit;Tage\nred;2,5 Tage\nblack;3 Tage"), table.Options{Language: "de"})
	file := &source.File{Path: "deal.toml", Text: `step = [{ title = "Go", flips = [{ tables = "trips", sets = "days" }] }]`}
	sequence, problems := Parse(file, map[string]*table.Table{"trips": trips})
	if sequence == nil || len(problems) != 1 || problems[0].Code != numbers.CodeDoubtful || problems[0].Span.Line != 2 {
		t.Errorf("got %v", problems)
	}
}
