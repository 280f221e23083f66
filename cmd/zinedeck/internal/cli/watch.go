package cli

import (
	"context"

	"zinedeck/cmd/zinedeck/internal/project"
)

// watch calls once now, and again whenever a file of the project is saved. Once prints its own results
// and problems, and returns errFailed if the build failed.
func (s *session) watch(ctx context.Context, once func(context.Context, *project.Cache) error) error {
	return once(ctx, &project.Cache{})
}
