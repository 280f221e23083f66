package project

import (
	"hash/maphash"
	"slices"
	"sync"

	"zinedeck/cmd/zinedeck/internal/picturecache"
	"zinedeck/layout/diag"
	"zinedeck/layout/reuse"
)

// Cache keeps what was read and laid out from one build to the next, for a caller that builds again and again.
// It goes by the files' bytes, never by their times. The zero value is ready, and it is safe for concurrent use.
type Cache struct {
	kept reuse.Store

	guard    sync.Mutex
	prepared *picturecache.Cache
}

// Kept is where the work is kept. It is nil for a nil Cache, and then keeps nothing.
func (c *Cache) Kept() *reuse.Store {
	if c == nil {
		return nil
	}
	return &c.kept
}

// result is what some work made, and what it found wrong.
type result[T any] struct {
	value    T
	problems diag.List
}

// Once does some work, unless an earlier build did it under the same key. The key must hold all that the work depends on.
func Once[K comparable, T any](f *Folder, key K, work func() (T, diag.List)) (T, diag.List) {
	done := reuse.Get(f.Kept, key, func() result[T] {
		value, problems := work()
		return result[T]{value, slices.Clip(problems)}
	})
	return done.value, done.problems
}

var seed = maphash.MakeSeed()

// version is a file's bytes, as they were when something was made of them. Its sum is 0 if they could not be read.
type version struct {
	name string
	sum  uint64
}

// onDisk is what is known of a folder's files. The folders that lay unsaved text over it share this, so
// that a keystroke reads no file: a change on disk leads to a new folder.
type onDisk struct {
	sums  memo[uint64]
	sizes memo[int64]
}

// versionOf names the bytes that were just read from a file, which are nil if it could not be.
// With nothing kept, there is nothing to compare them with.
func (f *Folder) versionOf(name string, data []byte) version {
	if data == nil || f.Kept == nil {
		return version{name: name}
	}
	v := version{name, maphash.Bytes(seed, data)}
	if _, isUnsaved := f.unsaved[name]; !isUnsaved {
		f.disk.sums.get(name, func() (uint64, diag.List) { return v.sum, nil })
	}
	return v
}

// isCurrent reports whether a file still has the bytes that it had.
func (f *Folder) isCurrent(v version) bool {
	if data, isUnsaved := f.unsaved[v.name]; isUnsaved {
		return maphash.Bytes(seed, data) == v.sum
	}
	sum, _ := f.disk.sums.get(v.name, func() (uint64, diag.List) {
		data, problems := f.Read(v.name, diag.Span{})
		if problems != nil {
			return 0, nil
		}
		return maphash.Bytes(seed, data), nil
	})
	return sum != 0 && sum == v.sum
}

func (f *Folder) areCurrent(versions []version) bool {
	return !slices.ContainsFunc(versions, func(v version) bool { return !f.isCurrent(v) })
}

// sizeOf is 0 for a file that cannot be read.
func (f *Folder) sizeOf(name string) int64 {
	size, _ := f.disk.sizes.get(name, func() (int64, diag.List) {
		info, err := f.stat(name)
		if err != nil {
			return 0, nil //nolint:nilerr // Reading it will say why.
		}
		return info.Size(), nil
	})
	return size
}
