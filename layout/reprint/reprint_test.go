package reprint

import (
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

func sample() *Record {
	r := &Record{
		Edition: "One",
		Tables:  []tableRecord{{"weather", []string{"Card", "Sky"}, [][]string{{"red", "Sun"}, {"black", "Rain"}}}},
		Sets:    []setRecord{{Name: "tokens", Cards: []cardRecord{{"A", "a", "z"}, {"B", "b", "z"}, {"C", "c", ""}}}},
	}
	for page := range 8 {
		r.Pages = append(r.Pages, pageRecord{Section: "Rules", Look: fmt.Sprint(page + 1)})
	}
	return r
}

func TestChangesInWords(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*Record)
		want   string
	}{
		"edition and section name": {func(r *Record) { r.Edition, r.Pages[0].Section = "Two", "Cover" }, ""},
		"order of rows and cards": {func(r *Record) {
			rows, cards := r.Tables[0].Rows, r.Sets[0].Cards
			rows[0], rows[1], cards[0], cards[2] = rows[1], rows[0], cards[2], cards[0]
		}, ""},
		"row":  {func(r *Record) { r.Tables[0].Rows[1][1] = "Snow" }, "weather: row black changed/  was: Rain/  now: Snow"},
		"key":  {func(r *Record) { r.Tables[0].Rows[0][0] = "♥" }, "weather: row ♥ added/  now: Sun/weather: row red removed/  was: Sun"},
		"head": {func(r *Record) { r.Tables[0].Head[1] = "Air" }, "weather: head changed/  was: Card | Sky/  now: Card | Air"},
		"words struck out": {
			func(r *Record) { r.Tables[0].Rows[1][1], r.Sets[0].Cards[0].Front = "~~Rain~~", "x" },
			"weather: row black changed/  was: Rain/  now: ~~Rain~~/tokens: 1 card changed: A",
		},
		"marks that an early record left out": {func(r *Record) { r.Tables[0].Rows[1][1] = "~~Rain~~ ![[cloud.svg]]" }, ""},
		"table renamed": {
			func(r *Record) { r.Tables[0].Name = "sky" },
			"sky: table added, with 2 rows/weather: table removed, with 2 rows",
		},
		"cards": {
			func(r *Record) { r.Sets[0].Cards = []cardRecord{{"A", "x", "z"}, {"B", "b", "y"}, {"D", "d", ""}} },
			"tokens: 1 card changed: A/tokens: 1 card changed on the back only: B/tokens: 1 card added: D/tokens: 1 card removed: C",
		},
		"set removed": {func(r *Record) { r.Sets = nil }, "tokens: 3 cards removed: A, B and C"},
		"pages": {
			func(r *Record) { r.Pages[3].Look, r.Pages[4].Look = "x", "y" },
			"pages 4–5 changed: Rules/replace sheet 2 from the outside: pages 3, 4, 5 and 6",
		},
		"a sheet fewer, the outer one as it was": {
			func(r *Record) { r.Pages = append(r.Pages[:2], r.Pages[6:]...) },
			"pages 3–4 changed: Rules/pages 5–8 removed: Rules/take out sheet 2 from the outside: pages 3, 4, 5 and 6",
		},
		"a sheet more, which moves pages that did not change": {
			func(r *Record) { r.Pages = append(r.Pages, make([]pageRecord, 4)...) },
			"pages 9–12 added/replace sheet 1 from the outside: pages 1, 2, 11 and 12/" +
				"replace sheet 2 from the outside: pages 3, 4, 9 and 10/add sheet 3 from the outside: pages 5, 6, 7 and 8",
		},
	} {
		now := sample()
		c.change(now)
		changes := Compare(sample(), now)
		var lines []string
		for _, topic := range changes.Tell() {
			lines = append(lines, topic.Lines...)
		}
		if got := strings.Join(lines, "/"); got != c.want || changes.IsEmpty() != (c.want == "") {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestAnyWordsComeBackFromTheFile(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		want := sample()
		want.Edition = rapid.String().Draw(t, "edition")
		want.Tables[0].Rows[0][1] = rapid.String().Draw(t, "cell") + "\u00a0\"\\\n\ufeff Ã© e\u0301"
		want.Sets[0].Cards[0].Name = rapid.String().Draw(t, "card")
		text, _ := want.Bytes(FileName)
		file, _ := source.Decode(FileName, text)
		if got, problems := Parse(file); len(problems) > 0 || !reflect.DeepEqual(got, want) {
			t.Fatalf("%v\n got %#v\nwant %#v", problems, got, want)
		}
	})
}

func TestUnusableRecords(t *testing.T) {
	for text, want := range map[string]string{
		"":                             string(codeDamaged),
		"format = 4\nedition = \"\"":   string(diag.NewerFormat),
		"edition = \"\"\npages = [{ l": "zinedeck printed",
	} {
		record, problems := Parse(&source.File{Path: FileName, Text: text})
		if record != nil || len(problems) != 1 || !strings.Contains(fmt.Sprint(problems[0], problems[0].Hints), want) {
			t.Errorf("%q gave %v", text, problems)
		}
	}
	huge := sample()
	huge.Tables[0].Rows[0][1] = strings.Repeat("x", source.MaxBytes)
	if text, problems := huge.Bytes(FileName); text != nil || !problems.HasErrors() {
		t.Error("a record too large to read back was written")
	}
}

func FuzzRecord(f *testing.F) {
	text, _ := sample().Bytes(FileName)
	f.Add(string(text))
	f.Add("edition = \"\"\npages = [{}, {}, {}, {}, {}]\n[[table]]\nname = \"weather\"\nrows = [[], []]\n[[set]]\ncards = [{}]")
	f.Fuzz(func(t *testing.T, text string) {
		if record, _ := Parse(&source.File{Path: FileName, Text: text}); record != nil {
			if changes := Compare(record, sample()); !changes.IsEmpty() && len(changes.Tell()) == 0 {
				t.Errorf("nothing is told of %+v", changes)
			}
		}
	})
}
