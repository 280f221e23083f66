package pdf

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// structure builds the logical tree of a tagged PDF from the marks of its pages.
type structure struct {
	file     *file
	document *element
	byTag    map[*frame.Tag]*element
	all      []*element
	// parents is the parent tree. By key, it holds the elements of a stream's marked content, or an annotation's one.
	parents []parentEntry
	// headings holds the levels, as written, of the headings that the next one may fall under.
	headings []frame.Role
}

type parentEntry struct {
	content    []ref
	annotation ref
}

type element struct {
	ref    ref
	parent *element
	tag    *frame.Tag
	// kind is the structure type.
	kind string
	// page is where the element's first content stands, or 0.
	page ref
	kids code
	// count is how many elements stand directly below it, and last is the last of them.
	count int
	last  *element
	// columns is, for a table, its longest row.
	columns int
	// spanned is set for a table whose cells say what they span.
	spanned bool
	// box is, for a figure, where it lies on boxPage.
	box     geom.Rect
	boxPage *page
}

// begin makes room for the elements of some pages, which are their marks and the rows, lists and tables around those.
func (s *structure) begin(f *file, pages []*page) {
	marks := 0
	for _, p := range pages {
		marks += len(p.marks)
	}
	likely := marks + marks/2
	f.objects = slices.Grow(f.objects, likely)
	s.file = f
	s.all = make([]*element, 0, likely)
	s.byTag = make(map[*frame.Tag]*element, likely)
}

// newKey makes room in the parent tree for a stream with so many marks, or for an annotation if there are none.
func (s *structure) newKey(marks int) int {
	s.parents = append(s.parents, parentEntry{content: make([]ref, marks)})
	return len(s.parents) - 1
}

func (s *structure) add(parent *element, kind string, tag *frame.Tag) *element {
	e := &element{ref: s.file.reserve(), parent: parent, kind: kind, tag: tag}
	s.all = append(s.all, e)
	if parent != nil {
		parent.kids, parent.count, parent.last = parent.kids.ref(e.ref), parent.count+1, e
		if parent.kind == "TR" {
			parent.parent.columns = max(parent.parent.columns, parent.count)
			parent.parent.spanned = parent.parent.spanned || tag != nil && tag.ColumnSpan > 0
		}
	}
	return e
}

// element returns a tag's element, making it and its ancestors on first sight.
func (s *structure) element(tag *frame.Tag) *element {
	if s.document == nil {
		s.document = s.add(nil, "Document", nil)
	}
	if tag == nil {
		return s.document
	}
	e := s.byTag[tag]
	if e == nil {
		e = s.add(s.element(tag.Parent), s.kind(tag.Role), tag)
		s.byTag[tag] = e
	}
	return e
}

// kind names a role. PDF/UA wants headings to start at H1 and skip no level, so they are ranked by nesting.
func (s *structure) kind(role frame.Role) string {
	if role < frame.RoleHeading1 || role > frame.RoleHeading6 {
		return role.String()
	}
	above, _ := slices.BinarySearch(s.headings, role)
	s.headings = append(s.headings[:above], role)
	return (frame.RoleHeading1 + frame.Role(above)).String()
}

func (s *structure) addPage(p *page) {
	for _, m := range p.marks {
		switch {
		case m.annotation != 0:
			e := s.annotationElement(m)
			e.kids = e.kids.raw("<</Type/OBJR/Obj ").ref(m.annotation).raw("/Pg ").ref(p.ref()).raw(">>")
			s.parents[m.key].annotation = e.ref
		case m.in != nil:
			e := s.element(m.tag)
			e.addContent(m, p.ref())
			s.parents[m.in.key].content[m.id] = e.ref
		case m.box != geom.Rect{}:
			if e := s.element(m.tag); e.boxPage == nil || e.boxPage == p {
				e.box, e.boxPage = e.box.Union(m.box), p
			}
		case m.item == nil:
			s.element(m.tag)
		}
	}
}

func (e *element) addContent(m mark, page ref) {
	e.page = cmp.Or(e.page, page)
	if e.page == page && m.in.form == 0 {
		e.kids = e.kids.integer(m.id)
		return
	}
	e.kids = e.kids.raw("<</Type/MCR/Pg ").ref(page).raw("/MCID ").integer(m.id)
	if m.in.form != 0 {
		e.kids = e.kids.raw("/Stm ").ref(m.in.form)
	}
	e.kids = e.kids.raw(">>")
}

// annotationElement returns the Link or Form element that an annotation must stand in.
func (s *structure) annotationElement(m mark) *element {
	kind := "Form"
	if _, isLink := m.item.(*frame.Link); isLink {
		if link := enclosing(m.tag, frame.RoleLink); link != nil {
			return s.element(link)
		}
		kind = "Link"
	}
	tag := m.tag
	for tag != nil && holdsNoContent(tag.Role) {
		tag = tag.Parent
	}
	return s.add(s.element(tag), kind, nil)
}

// write returns the root of the tree.
func (s *structure) write() ref {
	document, root := s.element(nil), s.file.reserve()
	var notes code
	// The elements share one buffer, there being thousands.
	out := make(code, 0, 96*len(s.all))
	for _, e := range s.all {
		start, parent := len(out), root
		if e.parent != nil {
			parent = e.parent.ref
		}
		out = out.raw("<</S/").raw(e.kind).raw("/P ").ref(parent)
		if e.page != 0 {
			out = out.raw("/Pg ").ref(e.page)
		}
		if e.kind == "Note" {
			// Padding keeps the names in the sorted order that their tree needs.
			number := strconv.Itoa(int(e.ref))
			id := "note" + strings.Repeat("0", 10-len(number)) + number
			out, notes = out.raw("/ID").bytes(id), notes.bytes(id).ref(e.ref)
		}
		out = append(e.attributes(out).raw("/K["), e.kids...).raw("]>>")
		s.file.set(e.ref, out[start:])
	}
	value := code("<</Type/StructTreeRoot/K ").ref(document.ref).raw("/ParentTree ").ref(s.file.add(s.parentTree())).
		raw("/ParentTreeNextKey ").integer(len(s.parents))
	if notes != nil {
		value = append(value.raw("/IDTree<</Names["), notes...).raw("]>>")
	}
	s.file.set(root, value.raw(">>"))
	return root
}

func (e *element) attributes(out code) code {
	if e.tag == nil {
		return out
	}
	switch e.tag.Role {
	case frame.RoleFigure:
		if e.boxPage != nil {
			out = out.raw("/A<</O/Layout/BBox").array(e.boxPage.box(e.box)...).raw(">>")
		}
		// Layout warns of a picture with no description; a screen reader must still say something.
		return out.raw("/Alt").text(cmp.Or(strings.TrimSpace(e.tag.Alt), "Picture"))
	case frame.RoleBulletList:
		out = out.raw("/A<</O/List/ListNumbering/Disc>>")
	case frame.RoleNumberedList:
		out = out.raw("/A<</O/List/ListNumbering/Decimal>>")
	case frame.RoleColumnHeader:
		out = e.span(out.raw("/A<</O/Table/Scope/Column")).raw(">>")
	case frame.RoleRowHeader:
		out = e.span(out.raw("/A<</O/Table/Scope/Row")).raw(">>")
	case frame.RoleCell:
		if span := e.span(nil); span != nil {
			out = append(out.raw("/A<</O/Table"), span...).raw(">>")
		}
	}
	if e.tag.Alt != "" {
		out = out.raw("/Alt").text(e.tag.Alt)
	}
	return out
}

// span says what a cell covers. In a table that does not say, the last cell of a short
// row stretches to the edge, since rows must be equally long.
func (e *element) span(out code) code {
	if e.tag.ColumnSpan > 0 {
		return out.raw("/RowSpan ").integer(e.tag.RowSpan).raw("/ColSpan ").integer(e.tag.ColumnSpan)
	}
	if row := e.parent; row.kind == "TR" && !row.parent.spanned && row.last == e && row.count < row.parent.columns {
		return out.raw("/ColSpan ").integer(row.parent.columns - row.count + 1)
	}
	return out
}

func (s *structure) parentTree() code {
	out := code("<</Nums[")
	for key, entry := range s.parents {
		out = out.integer(key)
		if entry.annotation != 0 {
			out = out.ref(entry.annotation)
			continue
		}
		out = out.raw("[")
		for _, element := range entry.content {
			out = out.ref(element)
		}
		out = out.raw("]\n")
	}
	return out.raw("]>>")
}
