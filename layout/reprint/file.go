package reprint

import (
	"fmt"

	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
	"zinedeck/layout/source"
	"zinedeck/layout/tomlfile"
)

// FileName is the record's name in a project.
const FileName = "printed.toml"

// wordsFormat added terms, chapters and boxes to the record.
const wordsFormat = 3

// The record of what was printed is empty, or has lost its first lines.
const codeDamaged diag.Code = "damaged-print-record"

// Parse reads a record. It is nil if it cannot be used.
func Parse(f *source.File) (*Record, diag.List) {
	var r Record
	keys, problems := tomlfile.DecodeUpTo(wordsFormat, f, &r)
	if !problems.HasErrors() && !keys.Has("edition") {
		problems.Add(diag.Errorf(codeDamaged, diag.Span{File: f.Path}, "this is not a whole record of what was printed"))
	}
	if !problems.HasErrors() {
		r.hasWords = keys.Format() >= wordsFormat
		return &r, problems
	}
	for i, problem := range problems {
		if problem.Code != diag.NewerFormat {
			problems[i] = problem.Hintf("zinedeck writes this file: restore an earlier copy, or print everything and %s",
				diag.Command(`run "zinedeck printed"`, "mark it as printed", diag.MarkPrinted))
		}
	}
	return nil, problems
}

// Bytes writes the record with a line for each page, row, card and sentence, so that it compares well in version control.
// It leaves out the sentences if they would make it too large to be read back, and refuses a record that is still so.
// Path names the file in that message.
func (r *Record) Bytes(path string) ([]byte, diag.List) {
	out := r.appendSets(r.appendTables(r.start()))
	for _, withSentences := range []bool{true, false} {
		if whole := r.appendWords(out, withSentences); len(whole) <= source.MaxBytes {
			return whole, nil
		}
	}
	return nil, diag.List{diag.Errorf(diag.OverLimit, diag.Span{File: path}, "the record would pass the limit of %d MB for a text file", source.MaxBytes>>20).
		Hintf("it holds the words of every table: move the longest tables to a project of their own")}
}

func (r *Record) start() []byte {
	format := 1
	if r.hasWords {
		format = wordsFormat
	}
	out := fmt.Appendf(nil, `# What is on paper. "zinedeck printed" writes this file and "zinedeck diff" reads it.
# A look, front or back is a fingerprint of how that page or card prints.
format = %d
edition = %s
`, format, tomlfile.Quote(r.Edition))
	if r.Binding != binding.Saddle {
		out = fmt.Appendf(out, "binding = %s\n", tomlfile.Quote(r.Binding.String()))
	}
	out = append(out, "\npages = [\n"...)
	for i, page := range r.Pages {
		out = fmt.Appendf(out, "  { look = %s, section = %s }, # page %d\n", tomlfile.Quote(page.Look), tomlfile.Quote(page.Section), i+1)
	}
	return append(out, "]\n"...)
}

func (r *Record) appendTables(out []byte) []byte {
	for _, t := range r.Tables {
		out = fmt.Appendf(out, "\n[[table]]\nname = %s\nhead = %s\nrows = [\n", tomlfile.Quote(t.Name), tomlfile.QuoteAll(t.Head))
		for _, row := range t.Rows {
			out = fmt.Appendf(out, "  %s,\n", tomlfile.QuoteAll(row))
		}
		out = append(out, "]\n"...)
	}
	return out
}

func (r *Record) appendSets(out []byte) []byte {
	for _, set := range r.Sets {
		out = fmt.Appendf(out, "\n[[set]]\nname = %s\n", tomlfile.Quote(set.Name))
		if set.Box != "" {
			out = fmt.Appendf(out, "box = %s\n", tomlfile.Quote(set.Box))
		}
		out = append(out, "cards = [\n"...)
		for _, card := range set.Cards {
			out = fmt.Appendf(out, "  { name = %s, front = %s, back = %s },\n", tomlfile.Quote(card.Name), tomlfile.Quote(card.Front), tomlfile.Quote(card.Back))
		}
		out = append(out, "]\n"...)
	}
	return out
}

func (r *Record) appendWords(out []byte, withSentences bool) []byte {
	for _, term := range r.Terms {
		out = fmt.Appendf(out, "\n[[term]]\nname = %s\nwords = %s\n", tomlfile.Quote(term.Name), tomlfile.Quote(term.Words))
	}
	for _, chapter := range r.Chapters {
		out = fmt.Appendf(out, "\n[[chapter]]\nfile = %s\ntitle = %s\n", tomlfile.Quote(chapter.File), tomlfile.Quote(chapter.Title))
		if withSentences {
			out = append(out, tomlfile.List("sentences", chapter.Sentences)...)
		}
	}
	return out
}
