package lookup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
)

// Fill answers the lookups in a chapter's text, and checks its quotations. What has no answer is printed as typed.
func (f *Facts) Fill(text doc.Text) (filled doc.Text, problems diag.List) {
	if !slices.ContainsFunc(text, func(piece doc.Inline) bool { return piece.Kind == doc.Lookup || piece.Quotes != nil }) {
		return text, nil
	}
	for len(text) > 0 {
		n := 1
		for text[0].Quotes != nil && n < len(text) && text[n].Quotes == text[0].Quotes {
			n++
		}
		start := len(filled)
		for _, piece := range text[:n] {
			piece.Quotes = nil
			if piece.Kind != doc.Lookup {
				filled = append(filled, piece)
				continue
			}
			problems.Add(f.checkNesting(filled, piece)...)
			words, faults := f.fillOne(piece)
			filled, problems = append(filled, words...), append(problems, faults...)
		}
		if quotation := text[0].Quotes; quotation != nil {
			q, edge := f.Query(quotation.Lookup), doc.Inline{Source: quotation.Source}
			answer, fault := q.Answer(deck.Outcomes{}, quotation.Source)
			problems.Add(q.inProse(fault)...)
			if fault == nil {
				problems.Add(answer.Doubts...)
				problems.Add(q.Check(filled[start:].String(), answer, quotation.Source)...)
			}
			if !q.isDefined() {
				filled = slices.Concat(filled[:start], f.asTyped("[", edge), filled[start:], f.asTyped("]{"+q.typed+"}", edge))
			}
		}
		text = text[n:]
	}
	return filled, problems
}

// checkNesting warns of a lookup that stands for the key of another, as in "{omens for {start}}".
func (f *Facts) checkNesting(before doc.Text, inner doc.Inline) diag.List {
	if len(before) == 0 {
		return nil
	}
	last := before[len(before)-1].Text
	open := strings.LastIndex(last, "{")
	if open < 0 || !strings.HasSuffix(last, " for ") || strings.Contains(last[open:], "}") || !f.Query(last[open+1:]+inner.Text).isDefined() {
		return nil
	}
	return diag.List{diag.Warningf(CodeBad, inner.Source, "one lookup cannot hold another, so %s…} prints as typed", last[open:]).
		Hintf("write the key itself in place of {%s}", inner.Text)}
}

// FillString is Fill for words that have no styles, such as a title or a picture's alt text.
// A backslash makes a brace only a brace.
func (f *Facts) FillString(words string, at diag.Span) (string, diag.List) {
	var filled strings.Builder
	var problems diag.List
	for {
		end := strings.Index(words, "}")
		if end < 0 {
			return filled.String() + unescaped(words), problems
		}
		if start := strings.LastIndex(words[:end], "{"); start < 0 || strings.HasSuffix(words[:start], `\`) {
			filled.WriteString(unescaped(words[:end+1]))
		} else {
			text, faults := f.fillOne(doc.Inline{Text: words[start+1 : end], Source: at})
			filled.WriteString(unescaped(words[:start]) + text.String())
			problems.Add(faults...)
		}
		words = words[end+1:]
	}
}

var unescaped = strings.NewReplacer(`\{`, "{", `\}`, "}").Replace

func (f *Facts) fillOne(piece doc.Inline) (doc.Text, diag.List) {
	q := f.Query(piece.Text)
	answer, fault := q.Answer(deck.Outcomes{}, piece.Source)
	if fault != nil {
		return f.asTyped("{"+piece.Text+"}", piece), q.inProse(fault)
	}
	if q.setting != nil && len(answer.Text) == 0 {
		name := strings.ToLower(q.Name)
		return nil, diag.List{diag.Warningf(CodeBad, piece.Source, "{%s} prints nothing, because the game has no %s", q.typed, name).
			Hintf("%s", diag.Advice(fmt.Sprintf(`add a line at the top of zine.toml: %s = "…"`, name), "give it one, in Settings", diag.OpenSettings).About(name))}
	}
	return inPlaceOf(piece, answer.Text), answer.Doubts
}

// inPlaceOf gives words the look, link and source of the piece that they replace.
func inPlaceOf(piece doc.Inline, words doc.Text) doc.Text {
	words = slices.Clone(words)
	for i := range words {
		w := &words[i]
		w.Style, w.Color, w.Link, w.Source = w.Style|piece.Style, cmp.Or(w.Color, piece.Color), cmp.Or(w.Link, piece.Link), piece.Source
		w.Index = piece.Index
		w.Classes = strings.TrimSpace(piece.Classes + " " + w.Classes)
	}
	return words
}

// asTyped reads braces that turned out to be no lookup as the rest of their line was read.
func (f *Facts) asTyped(typed string, piece doc.Inline) doc.Text {
	words, problems := markdown.ParseText(typed, piece.Source, markdown.Options{Language: f.Language})
	if problems != nil || words == nil {
		words = doc.Plain(typed, piece.Source)
	}
	return inPlaceOf(piece, words)
}

// settingName writes a term's name as TOML wants it, which is in quotes if it has an accent or a sign.
func settingName(name string) string {
	name = strings.ToLower(strings.ReplaceAll(name, " ", "-"))
	if strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_-") != "" {
		return strconv.Quote(name)
	}
	return name
}

// inProse tells a fault as befits a chapter, where braces may be only braces.
func (q *Query) inProse(fault *Fault) diag.List {
	switch {
	case fault == nil, fault.Kind == Reported, fault.Kind == undefinedName && !q.looksMeant():
		return nil
	case fault.Kind == undefinedName:
		name, _, _ := strings.Cut(q.Name, ".")
		problem := diag.Warningf(CodeBad, fault.Span, "no term or table is called %q, so {%s} prints as typed", name, q.typed).
			Hintf("%s", diag.DidYouMean(name, q.facts.known(q)))
		if q.isBare() {
			problem = problem.Hintf("to define it, %s", diag.Advice(fmt.Sprintf(`add under [terms] in zine.toml: %s = "…"`, settingName(name)), "add a term, in Settings", diag.OpenSettings).About("add-term"))
		}
		return diag.List{problem.HintEither(`to print the braces, write \{`+q.typed+`}`, "to print the braces, delete these words and type them again")}
	case fault.Kind == NoSingleRow && q.Key == "":
		fault.Severity = diag.Warning
	}
	return diag.List{fault.Diagnostic}
}
