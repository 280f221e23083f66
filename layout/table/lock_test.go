package table

import (
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

// lockOf locks tables, and reads the lock back from its file.
func lockOf(t *testing.T, tables ...*Table) *Lock {
	t.Helper()
	var lock Lock
	for _, table := range tables {
		lock.Accept(table)
	}
	f, _ := source.Decode("tables.lock", lock.Bytes())
	read, problems := ParseLock(f)
	if len(problems) > 0 {
		t.Fatalf("%s\n%s", f.Text, dumpProblems(problems))
	}
	return read
}

func TestLockFileIsReadable(t *testing.T) {
	lock := lockOf(t, mustLoad(t, "weather.md", weather), mustLoad(t, "bars.csv", "Key,Text\nany,a|b\\c"))
	const want = lockPreamble + `format = 1

[bars]
| Key | Text |
| any | a\|b\\c |

[weather]
| Rank | Sky |  |
| A–3 | Clear | Warm, dry; "perfect". |
| 4–6 | Fog | It's thick... |
| 7–9 | Rain | 7 |
| 10–K | Snow |  |
`
	if got := string(lock.Bytes()); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestLockCheck(t *testing.T) {
	lock := lockOf(t, mustLoad(t, "weather.md", weather))
	const accept = "\nundo the change, or accept it with: zinedeck lock weather"
	for _, c := range []struct{ old, with, want string }{
		{" | ", "   |", ""},
		{"Warm, dry", "Warm,   *dry*", ""},
		{"4–6", "4 to 6", ""},
		{"| 7–9 | Rain | 7 |\n| 10–K | Snow | |", "| 10–K | Snow | |\n%% moved %%\n| 7–9 | Rain | 7 |", ""},
		{"Fog", "Mist", "weather.md:4:3: error: locked row 4–6 has changed [locked-row-changed]\nwas: 4–6 | Fog | It's thick...\nnow: 4–6 | Mist | It's thick..." + accept},
		{"Sky", "Air", "weather.md:1:1: error: the head of this locked table has changed [locked-row-changed]\nwas: Rank | Sky | \nnow: Rank | Air | " + accept},
		{"7–9 | Rain | 7 |\n| 10–K", "7–K", "weather.md:5:3: error: locked row 7–K has changed [locked-row-changed]\nwas: 7–9 | Rain | 7  /  10–K | Snow | \nnow: 7–K | Snow | " + accept},
		// These have coverage errors, which the lock does not repeat.
		{"7–9", "4–6", ""},
		{"| 7–9 | Rain | 7 |\n", "", ""},
	} {
		table, _ := Load("weather.md", []byte(strings.ReplaceAll(weather, c.old, c.with)))
		if got := dumpProblems(lock.Check([]*Table{table})); got != c.want || lock.Changed(table) != (c.want != "") {
			t.Errorf("with %q\n got %s\nwant %s", c.with, got, c.want)
		}
	}
}

func TestRemovedTableIsReported(t *testing.T) {
	lock := lockOf(t, mustLoad(t, "weather.md", weather))
	renamed := []*Table{mustLoad(t, "weathers.md", weather)}
	const want = "tables.lock:5:1: error: the locked table \"weather\" is no longer in the tables folder [locked-table-missing]\nwas it renamed to \"weathers\"?"
	if got := dumpProblems(lock.Check(renamed)); !strings.HasPrefix(got, want) {
		t.Errorf("got %s", got)
	}
	lock.Remove("weather")
	if lock.Check(renamed) != nil {
		t.Error("a released table is still reported")
	}
}

func TestUnreadableLocks(t *testing.T) {
	for text, want := range map[string]diag.Code{
		"format = 4\n???":                      diag.NewerFormat,
		"":                                     codeBadLock,
		lockPreamble:                           codeBadLock,
		"format = 1\n[a]\n| K | T |":           codeBadLock,
		"[a]\n":                                codeBadLock,
		"format = 1\n| a |":                    codeBadLock,
		"format = 1\n[a]\n[a]":                 codeBadLock,
		"format = 1\n[a]\n| K | T |\n| 7 | cu": codeBadLock,
		"format = 1\n<<<<<<< HEAD":             codeBadLock,
	} {
		if lock, problems := ParseLock(&source.File{Text: text}); len(problems) != 1 || problems[0].Code != want || len(lock.Names()) > 0 {
			t.Errorf("%q: %s", text, dumpProblems(problems))
		}
	}
}

func TestStrikingWordsOutIsAChange(t *testing.T) {
	struck := mustLoad(t, "weather.md", strings.Replace(weather, "It's **thick**", "~~It's **thick**~~", 1))
	problems := lockOf(t, mustLoad(t, "weather.md", weather)).Check([]*Table{struck})
	if !strings.Contains(dumpProblems(problems), "now: 4–6 | Fog | ~~It's thick~~...") || lockOf(t, struck).Changed(struck) {
		t.Errorf("got %s", dumpProblems(problems))
	}
}
