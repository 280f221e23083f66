package table

import (
	"regexp"
	"strings"
	"sync"

	"zinedeck/layout/diag"
)

// codeCommentRow is a row of a CSV file that other programs would skip as a comment, and that is read like any other.
const codeCommentRow diag.Code = "comment-row"

// hashedValue matches the values that start with "#": a number such as "#7", and a colour.
var hashedValue = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^#(\d|([[:xdigit:]]{3}|[[:xdigit:]]{6}|[[:xdigit:]]{8})$)`)
})

// startsLikeComment takes a row's first cell as it is typed, so that "\#" is no comment.
func startsLikeComment(cell string) bool {
	cell = strings.TrimSpace(cell)
	return strings.HasPrefix(cell, "#") && !hashedValue().MatchString(cell) && formulaError(cell) == ""
}

// doubtComments warns of the named rows that start with "#". If all do, that is how they are named, as hashtags are.
// Among keys, such a row has the error of a bad key.
func doubtComments(body []gridRow) (problems diag.List) {
	for _, row := range body {
		if row.mayBeComment {
			problems.Add(diag.Warningf(codeCommentRow, row.source, "this row starts with #, which marks no comment here: it is a row like the others").
				Hintf("if it is not for print, delete it, or put the words of each of its cells between %%%% marks").
				Hintf(`if it is for print, put a backslash before the #`).NewIn(diag.Format3))
		}
	}
	if len(problems) == len(body) {
		return nil
	}
	return problems
}
