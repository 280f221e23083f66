package preview

import (
	"slices"
	"strings"
	"testing"
	"time"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
)

// The stray mark is found only by the audit, which the first layout puts off.
func TestACardsAuditIsMadeOnceTypingPauses(t *testing.T) {
	s := &site{TB: t, dir: t.TempDir()}
	for name, text := range sample() {
		s.save(name, text)
	}
	p := New(project.At(s.dir), func(err error) diag.Diagnostic { panic(err) })
	p.Refresh()
	p.ShowUnsaved(func(*project.Folder) map[string][]byte {
		return map[string][]byte{"cards/paints.toml": []byte(strings.Replace(paints, `"{colours}"`, `"**Paint {colours}"`, 1))}
	})
	isStray := func(d diag.Diagnostic) bool { return d.Code == "stray-mark" }
	for now := p.current(); !slices.ContainsFunc(now.problems(), isStray); now = p.current() {
		select {
		case <-now.over:
		case <-time.After(patience):
			t.Fatalf("the problems are still %v", now.problems())
		}
	}
}
