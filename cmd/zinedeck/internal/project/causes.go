package project

import (
	"slices"
	"strings"

	"zinedeck/layout/diag"
)

// codes is a kind of message. Codes are public and never renamed, so those of other packages are named as text.
type codes []diag.Code

var (
	// unreadErrors say that some or all of a file could not be read.
	unreadErrors = codes{CodeUnreadable, "toml-syntax", "merge-conflict", "encoding", "not-text", "front-matter", "bad-lock", "bad-workbook"}
	// lostSettings say that a setting was passed over, and are true of the lines above any syntax error.
	lostSettings = codes{"unknown-setting", "repeated-setting"}

	// ofPageNumbers depend on every page before theirs.
	ofPageNumbers = codes{"too-few-pages", "too-many-pages", "page-turn", "page-gap", "page-count"}
	// ofFit depend on how much there is in one chapter or on one card, and on the type that it is set in.
	ofFit = codes{"over-budget", "cover-runs-on", "no-room", "word-cut", "card-overflow", "words-covered"}
	// ofPlan depend on which chapters are in the zine, and on what those hold.
	ofPlan = codes{"omitted-chapter", "placeholder", "layer-ahead", "broken-link", "half-table"}
	// ofSettings depend on the terms, colours, styles, fonts and rules of zine.toml.
	ofSettings = codes{
		diag.BadSetting, "bad-lookup", "stale-quote", "doubtful-number", "bad-card-element", "unknown-style", "unknown-callout",
		"missing-character", "low-contrast", "voice", "layer-ahead", "out-of-date",
	}
)

// damage is what is wrong with a project's files themselves.
type damage struct {
	*Project
	// unread has the first error of each file that could not be read, by its path.
	unread map[string]diag.Diagnostic
	// ragged has the rows that have a cell too many, so that none of their cells can be trusted.
	ragged map[diag.Span]bool
	// faulty and lost have the roles of the files that loaded with an error, and that could not be read.
	faulty, lost map[Role]bool
}

// Causes leaves out the problems that may only follow from an error in reading a file. That error stays, so
// what would have stopped a build still does. Beside names the files that share a chapter or a card set with a path.
func (p *Project) Causes(problems diag.List, beside func(path string) []string) diag.List {
	if !problems.HasErrors() {
		return problems
	}
	d := p.damageIn(problems)
	causes := slices.DeleteFunc(slices.Clone(problems), func(problem diag.Diagnostic) bool {
		return d.followsInItsFile(problem) || d.followsFromSettings(problem) || d.followsFromOthers(problem, beside)
	})
	if !causes.HasErrors() {
		// Every error looked like the result of another, so there is no telling which to keep.
		return problems
	}
	return causes
}

func (p *Project) damageIn(problems diag.List) damage {
	d := damage{p, map[string]diag.Diagnostic{}, map[diag.Span]bool{}, map[Role]bool{}, map[Role]bool{}}
	for path := range p.faultyFiles {
		d.faulty[d.roleOf(path)] = true
	}
	for _, problem := range slices.Backward(problems.Sorted()) {
		role := d.roleOf(problem.Span.File)
		switch {
		case problem.Severity != diag.Error:
		case slices.Contains(unreadErrors, problem.Code):
			d.unread[problem.Span.File] = problem
			d.lost[role] = true
		case slices.Contains(lostSettings, problem.Code):
			d.lost[role] = true
		case problem.Code == "surplus-cell":
			d.ragged[rowOf(problem)] = true
		}
	}
	return d
}

func (d damage) roleOf(path string) Role { return RoleOf(d.Name(path)) }

func rowOf(problem diag.Diagnostic) diag.Span {
	return diag.Span{File: problem.Span.File, Line: problem.Span.Line}
}

func (d damage) followsInItsFile(problem diag.Diagnostic) bool {
	if d.ragged[rowOf(problem)] {
		return problem.Code != "surplus-cell" && !slices.Contains(unreadErrors, problem.Code)
	}
	first, isUnread := d.unread[problem.Span.File]
	switch {
	case !isUnread, slices.Contains(unreadErrors, problem.Code):
		return false
	case first.Code == "front-matter":
		// The text below it was read as ever.
		return problem.Span.Line == first.Span.Line
	}
	return !slices.Contains(lostSettings, problem.Code) || problem.Span.Line >= first.Span.Line
}

func (d damage) followsFromSettings(problem diag.Diagnostic) bool {
	isOwn := d.roleOf(problem.Span.File) == SettingsFile
	switch {
	case !d.faulty[SettingsFile], slices.Contains(unreadErrors, problem.Code):
		return false
	case slices.Contains(ofPageNumbers, problem.Code), slices.Contains(ofFit, problem.Code):
		return true
	case isOwn:
		return d.lost[SettingsFile] && problem.Code == "bad-lookup"
	}
	return d.isFormatLost() || d.lost[SettingsFile] && slices.Contains(ofSettings, problem.Code)
}

// isFormatLost reports whether every other file may have been read by the rules of the wrong format.
func (d damage) isFormatLost() bool {
	if _, isUnread := d.unread[d.Path(settingsFile)]; !isUnread || d.Keys.Has("format") || d.Keys.Format() > 1 {
		return false
	}
	file, _ := d.Text(settingsFile)
	return file == nil || strings.Contains(file.Text, "format")
}

func (d damage) followsFromOthers(problem diag.Diagnostic, beside func(path string) []string) bool {
	role := d.roleOf(problem.Span.File)
	isPlanLost := d.faulty[BudgetFile] || d.lost[ChapterFile]
	switch {
	case slices.Contains(ofPageNumbers, problem.Code):
		return isPlanLost || d.faulty[ChapterFile] || d.faulty[TableFile] || d.faulty[WorkbookFile]
	case slices.Contains(ofPlan, problem.Code):
		return isPlanLost
	case slices.Contains(ofFit, problem.Code):
		return slices.ContainsFunc(append(beside(problem.Span.File), problem.Span.File), func(path string) bool { return d.faultyFiles[path] })
	case problem.Code == "voice":
		// Locked rows are exempt from the rules of voice.
		return d.faulty[LockFile] && (role == TableFile || role == WorkbookFile)
	}
	return false
}

// noteFaults records the files that loaded with an error, and returns the causes among the problems of loading.
func (p *Project) noteFaults(loading diag.List) diag.List {
	p.faultyFiles = map[string]bool{}
	for _, problem := range loading {
		if problem.Severity == diag.Error {
			p.faultyFiles[problem.Span.File] = true
		}
	}
	return p.Causes(loading, func(string) []string { return nil })
}
