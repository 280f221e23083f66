package parsing

import (
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/text"
)

// ownKind serves all our nodes, which are told apart by type.
var ownKind = ast.NewNodeKind("Zinedeck")

// Block is embedded in our nodes that are blocks.
type Block struct{ ast.BaseBlock }

// Kind is the same for all our nodes.
func (*Block) Kind() ast.NodeKind { return ownKind }

// Dump serves goldmark's debugging.
func (n *Block) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

// Inline is embedded in our nodes that stand among words.
type Inline struct{ ast.BaseInline }

// Kind is the same for all our nodes.
func (*Inline) Kind() ast.NodeKind { return ownKind }

// Dump serves goldmark's debugging.
func (n *Inline) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

// Ready prepares a new node for use in a tree.
func Ready[N interface {
	ast.Node
	Init(ast.Node)
}](node N) N {
	node.Init(node)
	return node
}

// HoldText has goldmark parse part of a line as inline text, under a new child of parent.
// It returns nil if that part is blank.
func HoldText(parent ast.Node, src []byte, start, stop int) ast.Node {
	segment := text.NewSegment(start, stop)
	if segment.IsBlank(src) {
		return nil
	}
	holder := Ready(&Block{})
	holder.AppendSource(segment.TrimLeftSpace(src).TrimRightSpace(src))
	parent.AppendChild(holder)
	return holder
}
