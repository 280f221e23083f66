package collect

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/internal/strip"
)

// codeFormNotTaken is a \table that cannot be obeyed.
const codeFormNotTaken diag.Code = "form-not-taken"

// pinnedForms are the forms that a \table can ask for.
var pinnedForms = map[doc.CommandKind]strip.Form{
	doc.TableInColumn: strip.InColumn, doc.TableWide: strip.Wide, doc.TableFolded: strip.Folded,
	doc.TablePaired: strip.Paired, doc.TableBeside: strip.TextBeside, doc.TableTurned: strip.Turned,
}

// pins are the forms that the designer has chosen for tables.
type pins struct {
	all     []*pin
	byTable map[doc.Block]*pin
}

type pin struct {
	*doc.Command
	// table is nil if none follows. taken is the form that it was given.
	table doc.Block
	taken strip.Form
}

// takePins returns blocks without their \table commands, and notes the form that each asks of the block after it.
func (p *pins) takePins(blocks []doc.Block) []doc.Block {
	isPin := func(block doc.Block) bool {
		command, isCommand := block.(*doc.Command)
		if !isCommand {
			return false
		}
		_, isForm := pinnedForms[command.Kind]
		return isForm
	}
	if !slices.ContainsFunc(blocks, isPin) {
		return blocks
	}
	if p.byTable == nil {
		p.byTable = map[doc.Block]*pin{}
	}
	for i, block := range blocks {
		// Blocks may be set more than once, so a pin is filed under its command as well.
		if !isPin(block) || p.byTable[block] != nil {
			continue
		}
		own := &pin{Command: block.(*doc.Command)}
		p.all = append(p.all, own)
		p.byTable[block] = own
		if i+1 < len(blocks) && isTable(blocks[i+1]) {
			own.table = blocks[i+1]
			p.byTable[own.table] = own
		}
	}
	return slices.DeleteFunc(slices.Clone(blocks), isPin)
}

func (p *pins) pinOf(table doc.Block) (form strip.Form, isPinned bool) {
	if own := p.byTable[table]; own != nil {
		return pinnedForms[own.Kind], true
	}
	return 0, false
}

// settle notes the form that a table has been given.
func (p *pins) settle(table doc.Block, form strip.Form) {
	if own := p.byTable[table]; own != nil {
		own.taken = form
	}
}

// checkPins reports the pins that were not obeyed.
func (p *pins) checkPins() (problems diag.List) {
	why := map[strip.Form]string{
		strip.InColumn:   "its longest words need more width than a column has",
		strip.Folded:     "that takes six rows or more, no merged cells, and entries that fit half the width",
		strip.Paired:     "that takes another small table just after it, under a heading of the same level, on a page of one column",
		strip.TextBeside: "that takes a small table, a paragraph next to it, and a page of one column",
		strip.Turned:     "it is in a box or a column of its own, or too wide even for the page's height",
	}
	for _, own := range p.all {
		switch asked := pinnedForms[own.Kind]; {
		case own.table == nil:
			problems.Add(diag.Warningf(codeFormNotTaken, own.Source, `this \%s has no table just after it`, own.Kind).
				Hintf("move it to the line above a table, below any heading and lead-in").NewIn(diag.Format3))
		case own.taken != asked && (asked != strip.Folded || own.taken != strip.WideFolded):
			problems.Add(diag.Warningf(codeFormNotTaken, own.Source, `the table cannot be set as \%s asks: %s`, own.Kind, why[asked]).
				Hintf("ask for another form, or remove this line to have one chosen").NewIn(diag.Format3))
		}
	}
	return problems
}
