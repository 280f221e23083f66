package follow

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/reprint"
	"zinedeck/layout/sentence"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// FileName is the record's name in a project.
const FileName = "synced.toml"

// codeDamaged is a record that has lost its first lines.
const codeDamaged diag.Code = "damaged-sync-record"

// Record is what each follower last agreed with. The zero Record is empty.
type Record struct {
	// sections are the titles that the document had, so that a new one can be told.
	sections []string
	agreed   map[Key][]sentence.Known
	// known has the wordings of rows and terms, present or former, whose words may have been typed elsewhere.
	known wordings
}

// recordFile is a Record as it is stored.
type recordFile struct {
	Sections []string          `toml:"sections"`
	Agreed   []storedAgreement `toml:"agreed"`
	Terms    []reprint.Term    `toml:"term"`
	Tables   []storedTable     `toml:"table"`
}

type storedTable struct {
	Name string     `toml:"name"`
	Head []string   `toml:"head"`
	Rows [][]string `toml:"rows"`
}

type storedAgreement struct {
	Key
	Fingerprints string   `toml:"fingerprints"`
	Words        []string `toml:"words"`
}

// ParseRecord reads a record. It is empty if there are errors.
func ParseRecord(f *source.File) (*Record, diag.List) {
	var stored recordFile
	keys, problems := tomlfile.Decode(f, &stored)
	if !problems.HasErrors() && !keys.Has("sections") {
		problems.Add(diag.Errorf(codeDamaged, diag.Span{File: f.Path}, "this is not a whole record of what agrees with what"))
	}
	if problems.HasErrors() {
		for i, problem := range problems {
			if problem.Code != diag.NewerFormat {
				problems[i] = problem.Hintf("zinedeck writes this file: restore an earlier copy, or delete it and check each file against your document")
			}
		}
		return &Record{}, problems
	}
	r := &Record{sections: stored.Sections}
	r.known.terms = stored.Terms
	for _, t := range stored.Tables {
		r.known.tables = append(r.known.tables, table.Wording(t))
	}
	for _, agreement := range stored.Agreed {
		r.agree(agreement.Key, agreement.lines())
	}
	return r, problems
}

func (a storedAgreement) lines() []sentence.Known {
	if len(a.Words) > 0 {
		return sentence.Know(a.Words...)
	}
	var lines []sentence.Known
	for fingerprint := range strings.FieldsSeq(a.Fingerprints) {
		lines = append(lines, sentence.Known{Fingerprint: fingerprint})
	}
	return lines
}

func (r *Record) agree(key Key, lines []sentence.Known) {
	if r.agreed == nil {
		r.agreed = map[Key][]sentence.Known{}
	}
	r.agreed[key] = lines
}

// IsEmpty reports whether there is nothing to store.
func (r *Record) IsEmpty() bool {
	return len(r.sections)+len(r.agreed)+len(r.known.tables)+len(r.known.terms) == 0
}

const recordPreamble = `# What each file and picture last agreed with. "zinedeck sync --done" writes this file, and every build reads it.
# To share the game without your document's words, delete the "words" of each section: the fingerprints still work.
format = 1
`

// Bytes writes the record with a line for each sentence, so that it compares well in version control.
// It refuses a record too large to be read back; path names the file in that message.
func (r *Record) Bytes(path string) ([]byte, diag.List) {
	quote := tomlfile.Quote
	out := []byte(recordPreamble + tomlfile.List("sections", r.sections))
	for _, key := range slices.SortedFunc(maps.Keys(r.agreed), compareKeys) {
		out = fmt.Appendf(out, "\n[[agreed]]\nfile = %s\n", quote(key.File))
		if key.Picture != "" {
			out = fmt.Appendf(out, "picture = %s\n", quote(key.Picture))
		}
		lines := r.agreed[key]
		out = fmt.Appendf(out, "kind = %s\nfollows = %s\nfingerprints = %s\n", quote(string(key.Kind)), quote(key.Leader), quote(strings.Join(sentence.Fingerprints(lines), " ")))
		var words []string
		for _, l := range lines {
			words = append(words, l.Words)
		}
		if strings.Join(words, "") != "" {
			out = append(out, tomlfile.List("words", words)...)
		}
	}
	for _, term := range r.known.terms {
		out = fmt.Appendf(out, "\n[[term]]\nname = %s\nwords = %s\n", quote(term.Name), quote(term.Words))
	}
	for _, t := range r.known.tables {
		out = fmt.Appendf(out, "\n[[table]]\nname = %s\nhead = %s\nrows = [\n", quote(t.Name), tomlfile.QuoteAll(t.Head))
		for _, row := range t.Rows {
			out = fmt.Appendf(out, "  %s,\n", tomlfile.QuoteAll(row))
		}
		out = append(out, "]\n"...)
	}
	if len(out) > source.MaxBytes {
		return nil, diag.List{diag.Errorf(diag.OverLimit, diag.Span{File: path}, "the record would pass the limit of %d MB for a text file", source.MaxBytes>>20).
			Hintf("it holds each section once for each file that follows it, and the rows of each table that is not locked: follow smaller sections, or lock the longest tables")}
	}
	return out, nil
}

func compareKeys(a, b Key) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Picture, b.Picture), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Leader, b.Leader))
}
