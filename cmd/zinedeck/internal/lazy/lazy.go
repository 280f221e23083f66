// Package lazy keeps start-up cheap.
package lazy

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first used.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
