package check

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/press"
)

// codePageCount is a zine with a number of pages that the vendor cannot bind.
const codePageCount diag.Code = "page-count"

func (p *preflight) pageCount() diag.List {
	terms, pages := p.vendor.Zine, len(p.piece.Pages)
	fault := func(rule string, limit int) diag.Diagnostic {
		return diag.Errorf(codePageCount, p.piece.Source, "the zine has %s, and the %s preset needs %s %d", diag.Count(pages, "page"), p.vendor.Name, rule, limit)
	}
	switch {
	case p.piece.Kind != press.Zine:
	case pages < terms.LeastPages:
		return diag.List{fault("at least", terms.LeastPages).Hintf("add %s", diag.Count(terms.LeastPages-pages, "page"))}
	case terms.MostPages > 0 && pages > terms.MostPages:
		return diag.List{fault("at most", terms.MostPages).Hintf("cut %s", diag.Count(pages-terms.MostPages, "page"))}
	case pages%terms.PageMultiple != 0:
		over := pages % terms.PageMultiple
		return diag.List{fault("a multiple of", terms.PageMultiple).Hintf("add %s, or cut %d", diag.Count(terms.PageMultiple-over, "page"), over)}
	}
	return nil
}
