package house

import (
	"fmt"

	"zinedeck/layout/plan"
	"zinedeck/layout/resolve"
)

// IsPlaceholder reports whether a section is not yet written.
func IsPlaceholder(section *resolve.Section) bool {
	return section.Layer > 0 && section.Layer < plan.WrittenLayer
}

// PlaceholderLabel is what the pages of such a section say.
func (s *Style) PlaceholderLabel(section *resolve.Section) string {
	return fmt.Sprintf("%s · %s %d", s.Theme.Labels.Placeholder, s.Theme.Labels.Layer, section.Layer)
}
