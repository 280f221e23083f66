package table

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/names"
)

var propertyNames = []string{"title", "status", "red", "black", "suits", "deck", "keys", "hide", "hidden", "head", "follows"}

// setting is a property's value, with its place.
type setting struct {
	value string
	at    diag.Span
}

// setting returns the last property of that name.
func (g *grid) setting(name string) setting {
	for _, p := range slices.Backward(g.properties) {
		if p.Name == name {
			return setting{p.Value(), p.Source}
		}
	}
	return setting{}
}

func (t *Table) apply(p markdown.Property) diag.List {
	switch p.Name {
	case "title":
		t.Title, t.TitleAt = p.Value(), p.Source
	case "red":
		t.Red, t.RedAt = p.Value(), p.Source
	case "black":
		t.Black, t.BlackAt = p.Value(), p.Source
	case "follows":
		t.Follows = p.Settings()
	case "suits":
		t.Suits = doc.Setting{Value: strings.Trim(p.Value(), "![]"), Source: p.Source}
	case "hide", "keys": // They are read with the head, and headings may be as long as a sentence.
	case "status":
		// Other values, such as "final", are the designer's own notes.
		status := markdown.Property{Name: strings.ToLower(p.Value())}
		t.Draft = status.Name == "draft"
		if status.Misspelt([]string{"draft"}) != nil {
			return diag.List{diag.Errorf(diag.BadSetting, p.Source, "the status %q means nothing", p.Value()).Hintf(`did you mean "draft"?`)}
		}
	case "hidden":
		// Other programs have a property of this name, which is true or false.
		if parseHiddenRule(p.Value()) == warnOfHidden && !slices.Contains([]string{"", "true", "false"}, p.Value()) {
			return diag.List{diag.Warningf(diag.BadSetting, p.Source, `"hidden: %s" has no effect`, p.Value()).
				Hintf(`write "hidden: print" or "hidden: skip"; to keep a column out of print by its heading, write "hide: %s"`, p.Value()).NewIn(diag.Format3)}
		}
	default:
		return p.Misspelt(propertyNames)
	}
	return nil
}

// asProperty reads a row such as "status: draft" above the head, which is a spreadsheet's front matter.
func asProperty(row gridRow) (markdown.Property, bool) {
	if !slices.ContainsFunc(row.cells, func(cell gridCell) bool { return strings.Contains(cell.words, ":") }) {
		return markdown.Property{}, false
	}
	var cells []string
	for _, cell := range row.cells {
		if cell.words != "" {
			cells = append(cells, cell.words)
		}
	}
	name, value, found := strings.Cut(strings.Join(cells, "\n"), ":")
	p := markdown.Property{Name: strings.ToLower(strings.TrimSpace(name)), Values: strings.Split(strings.TrimSpace(value), "\n"), Source: row.source}
	if p.Name != "hide" && p.Name != "follows" {
		p.Values = []string{strings.Join(p.Values, " ")}
	}
	if p.Name == "head" && !isHeadValue(p.Value()) {
		return p, false
	}
	if p.Name == "hidden" && parseHiddenRule(p.Value()) == warnOfHidden {
		return p, false
	}
	return p, found && slices.Contains(propertyNames, p.Name)
}

// startsSetting reports whether a row's first cell begins as a property does.
func startsSetting(cell string) bool {
	name, _, found := strings.Cut(cell, ":")
	return found && slices.Contains(propertyNames, strings.ToLower(strings.TrimSpace(name)))
}

func (r gridRow) isProperty() bool {
	_, is := asProperty(r)
	return is
}

// hiddenColumns finds the columns that "hide" names. Other programs have a property of that name, so it only warns.
func (g *grid) hiddenColumns(a arrangement) (hidden []int, problems diag.List) {
	hide, headings := g.setting("hide"), a.head.words()
	listed := strings.Split(hide.value, ",")
	// A heading may hold a comma of its own.
	if hide.value != "" && indexOfName(headings, names.Fold(hide.value)) >= 0 {
		listed = []string{hide.value}
	}
	for _, name := range listed {
		name = strings.TrimSpace(name)
		switch column := a.head.column(name); {
		case column < 0 && slices.Contains([]string{"", "true", "false"}, name):
		case column < 0:
			problems.Add(diag.Warningf(diag.BadSetting, hide.at, "this table has no column %q to hide", name).Hintf("%s", diag.DidYouMean(name, headings)))
		case column == 0 && a.domain != nil:
			problems.Add(diag.Warningf(diag.BadSetting, hide.at, "the column %q has the keys, and cannot be hidden", name))
		default:
			for i, heading := range headings {
				if i == column || heading != "" && heading == headings[column] {
					hidden = append(hidden, i)
				}
			}
		}
	}
	return hidden, problems
}
