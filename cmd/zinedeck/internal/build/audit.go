package build

import (
	"slices"

	"zinedeck/layout/audit"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/parallel"
	"zinedeck/layout/reuse"
	"zinedeck/layout/source"
)

// audit compares the files with what was laid out from them. It waits until there is no error, which stops
// the build anyway, and after which much may be missing for a reason that has been given.
func (l *Layout) audit() diag.List {
	if l.Problems.HasErrors() {
		return nil
	}
	found := make([]diag.List, 1+len(l.Sets))
	parallel.Each(len(found), func(job int) {
		if job > 0 {
			found[job] = l.auditSet(l.Sets[job-1])
		} else if l.Book != nil {
			found[job] = audit.Project{File: l.Source, Messages: l.Problems, Kept: l.Kept}.Zine(l.zine, l.Book.Document.Pages)
		}
	})
	return slices.Concat(found...)
}

type setAuditKey struct {
	set *frame.CardSet
	// settings has the terms that the set prints.
	settings *source.File
}

// setAudit is what the audit of a set found, with the messages about its files that it was given.
type setAudit struct{ messages, problems diag.List }

func (l *Layout) auditSet(set Set) diag.List {
	settings := l.Keys.At("").File
	files := append(set.files(), settings)
	var messages diag.List
	for _, message := range l.Problems {
		if slices.Contains(files, message.Span.File) {
			messages.Add(message)
		}
	}
	holds := func(old setAudit) bool { return old.messages.Equal(messages) }
	return reuse.GetIf(l.Kept, setAuditKey{set.CardSet, l.Source(settings)}, holds, func() setAudit {
		return setAudit{messages, audit.Project{File: l.Source, Messages: messages, Kept: l.Kept}.Cards(set.CardSet, set.use)}
	}).problems
}
