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
func (l *Layout) audit(inHaste bool) (all audited) {
	if l.Problems.HasErrors() {
		return all
	}
	found := make([]audited, 1+len(l.Sets))
	parallel.Each(len(found), func(job int) {
		if job > 0 {
			found[job] = l.auditSet(l.Sets[job-1], inHaste)
		} else if l.Book != nil {
			found[job].problems = audit.Project{File: l.Source, Messages: l.Problems, Kept: l.Kept}.Zine(l.zine, l.Book.Document.Pages)
		}
	})
	for _, one := range found {
		all.problems.Add(one.problems...)
		all.isPutOff = all.isPutOff || one.isPutOff
	}
	return all
}

// LateAudit returns what LayUnaudited has left out of Problems. For any other layout that is nothing.
func (l *Layout) LateAudit() diag.List {
	if !l.isUnaudited {
		return nil
	}
	return l.audit(false).problems
}

type setAuditKey struct {
	set *frame.CardSet
	// settings has the terms that the set prints.
	settings *source.File
}

// audited is what an audit found, with the messages about its files that it was given.
type audited struct {
	messages, problems diag.List
	// isPutOff is set if the audit was skipped, to keep up with typing.
	isPutOff bool
}

func (l *Layout) auditSet(set Set, inHaste bool) audited {
	settings := l.Keys.At("").File
	files := append(set.files(), settings)
	var messages diag.List
	for _, message := range l.Problems {
		if slices.Contains(files, message.Span.File) {
			messages.Add(message)
		}
	}
	holds := func(old audited) bool { return !old.isPutOff && old.messages.Equal(messages) }
	return reuse.GetIf(l.Kept, setAuditKey{set.CardSet, l.Source(settings)}, holds, func() audited {
		if inHaste {
			return audited{isPutOff: true}
		}
		return audited{messages: messages, problems: audit.Project{File: l.Source, Messages: messages, Kept: l.Kept}.Cards(set.CardSet, set.use)}
	})
}
