//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

// peakMemory is in bytes. macOS reports bytes, and the others kilobytes.
func peakMemory(process *os.ProcessState) int64 {
	peak := int64(process.SysUsage().(*syscall.Rusage).Maxrss) //nolint:unconvert // It is an int32 on 32-bit systems.
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
