package tomlfile

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func TestAnEditChangesOnlyItsOwnBytes(t *testing.T) {
	set := func(path, written string) func(*Document) error {
		return func(d *Document) error { return d.Set(path, written) }
	}
	remove := func(path string) func(*Document) error { return func(d *Document) error { return d.Remove(path) } }
	add := func(list string) func(*Document) error {
		return func(d *Document) error { return d.Append(list, Setting{"n", "9"}) }
	}
	swap := func(d *Document) error { return d.Swap("p", 0) }
	for _, c := range []struct {
		before string
		edit   func(*Document) error
		after  string
	}{
		{"a = 1  # one\n", set("a", "2"), "a = 2  # one\n"},
		{"a = 1\n\n# p\n[[p]]\nn = 1", set("b", "2"), "a = 1\nb = 2\n\n# p\n[[p]]\nn = 1"},
		{"[[p]]\nn = 1", set("p[0].m", "2"), "[[p]]\nn = 1\nm = 2\n"},
		{"[[p]]\nn = 1\n", set("s.x", "2"), "[[p]]\nn = 1\n\n[s]\nx = 2\n"},
		{"s.y = 1\n", set("s.x", "2"), "s.y = 1\ns.x = 2\n"},
		{"p = [{n = [1, [2]]}, {}]\n", set("p[0].m", "2"), "p = [{n = [1, [2]], m = 2}, {}]\n"},
		{"a = 'old'\n", func(d *Document) error { return d.SetText("a", `a "b"`) }, "a = 'a \"b\"'\n"},
		{"p = [{ n = 1, m = 2 }]\n", remove("p[0].m"), "p = [{ n = 1 }]\n"},
		{"p = [{ n = 1 }, { n = 2 }]\n", remove("p[0]"), "p = [{ n = 2 }]\n"},
		{"a = 1\n\n[[p]]\n# why\nn = '''\n# words'''\n\n[[p.q]]\n\n[[p]]\n", remove("p[0]"), "a = 1\n# why\n\n[[p]]\n"},
		{"p = [\n  { n = 1 } # ], x\n]\n", add("p"), "p = [\n  { n = 1 }, # ], x\n  { n = 9 }\n]\n"},
		{"[[p]]\n[[p.q]]\n\n[[r]]\n", add("p[0].q"), "[[p]]\n[[p.q]]\n\n[[p.q]]\nn = 9\n\n[[r]]\n"},
		{"# a\n[[p]]\nn = 1 # one\n\n[[p]]\nn = 2", swap, "[[p]]\nn = 2\n\n# a\n[[p]]\nn = 1 # one"},
		{"p = [\n  # a\n  { n = 1 }, # one\n  { n = 2 }\n]\n", swap, "p = [\n  { n = 2 },\n  # a\n  { n = 1 } # one\n]\n"},
	} {
		d, _ := Open(c.before)
		if err := c.edit(d); err != nil || d.String() != c.after {
			t.Errorf("%q became %q (%v), want %q", c.before, d, err, c.after)
		}
	}
}

func TestAnItemInPiecesIsNotMoved(t *testing.T) {
	const text = "[[p]]\n[[r]]\n[[p.q]]\n[[p]]\n"
	d, _ := Open(text)
	if err := d.Swap("p", 0); !errors.Is(err, ErrUneditable) || d.String() != text {
		t.Errorf("got %v and %q", err, d)
	}
}

const nested = `# 1
top = "x" # beside

# 2
[[p]]
n = 1
p = [
  # 3
  { n = 2, p = [{ n = 3 }, { n = "}, # ]" }] },
  { n = 4, p = [
    # 4
    { n = 5 }, { n = 6 },
  ] }
]

[[p]]
n = """
# words
"""
# 5
m = 1

# 6
[[p.p]]
n = 7

[[p.p]]
n = 8
p = []

[other]
n = 9
`

// Each edit is also made to the file's data, as the library reads that.
func TestRandomEditsAgreeWithTheDataAndKeepComments(t *testing.T) {
	type part struct {
		N, M any
		P    []*part
	}
	var tidy func(*part) *part
	tidy = func(p *part) *part {
		if len(p.P) == 0 {
			p.P = nil
		}
		for _, inner := range p.P {
			tidy(inner)
		}
		return p
	}
	read := func(text string) *part {
		var root part
		if err := toml.Unmarshal([]byte(text), &root); err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		return tidy(&root)
	}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		d, _ := Open(nested)
		for range 12 {
			before := d.String()
			want := read(before)
			around, list := want, "p"
			for len(around.P) > 0 && random.IntN(2) == 0 {
				i := random.IntN(len(around.P))
				around, list = around.P[i], Item(list, i)+".p"
			}
			var err error
			i := random.IntN(max(len(around.P), 1))
			switch deed := random.IntN(5); {
			case deed == 0 || len(around.P) == 0:
				around.P, err = append(around.P, &part{N: int64(0)}), d.Append(list, Setting{"n", "0"})
			case deed == 1:
				around.P, err = slices.Delete(around.P, i, i+1), d.Remove(Item(list, i))
			case deed == 2 && i > 0:
				around.P[i-1], around.P[i] = around.P[i], around.P[i-1]
				err = d.Swap(list, i-1)
			case deed == 3:
				around.P[i].M, err = nil, d.Remove(Item(list, i)+".m")
			default:
				around.P[i].M, err = "a\n\"b\"", d.SetText(Item(list, i)+".m", "a\n\"b\"")
			}
			if err != nil || !reflect.DeepEqual(read(d.String()), tidy(want)) {
				t.Fatalf("seed %d, at %s: %v\n%s\nbecame\n%s", seed, list, err, before, d)
			}
		}
		for _, comment := range []string{"# 1", "# 2", "# 3", "# 4", "# 5", "# 6", "# beside"} {
			if strings.Count(d.String(), comment) != 1 {
				t.Fatalf("seed %d lost %q:\n%s", seed, comment, d)
			}
		}
	}
}
