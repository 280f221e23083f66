package resample

import "math"

// weightBits is the fixed point of weights. Two sums of levels then fit side by side in a uint64.
const weightBits = 20

// taps are the weights with which a run of source pixels make one scaled pixel. They add up to 1<<weightBits.
type taps struct {
	first   int
	weights []int32
}

func (t taps) end() int { return t.first + len(t.weights) }

// catmullRom is the cubic that keeps thin lines darkest without a visible halo. It is 0 beyond ±2.
func catmullRom(x float64) float64 {
	x = math.Abs(x)
	switch {
	case x < 1:
		return (1.5*x-2.5)*x*x + 1
	case x < 2:
		return ((-0.5*x+2.5)*x-4)*x + 2
	}
	return 0
}

// tapsFor divides the stretch between from and to, of a line of length pixels, into count pixels.
// It reads past the stretch where the line goes on, so that a part matches the same part of the whole.
func tapsFor(from, to float64, length, count int) []taps {
	step := (to - from) / float64(count)
	width := max(step, 1)
	all := make([]taps, count)
	for i := range all {
		centre := from + (float64(i)+0.5)*step - 0.5
		if step == 1 && centre == math.Floor(centre) {
			all[i] = taps{min(int(centre), length-1), []int32{1 << weightBits}}
			continue
		}
		first := min(max(int(math.Floor(centre-2*width))+1, 0), length-1)
		end := max(min(int(math.Ceil(centre+2*width)), length), first+1)
		weight := func(at int) float64 { return catmullRom((float64(at) - centre) / width) }
		var total, sum float64
		for at := first; at < end; at++ {
			total += weight(at)
		}
		// Rounding the running sum leaves the total exact, so flat colour stays as it is.
		weights, given := make([]int32, end-first), int32(0)
		for k := range weights {
			sum += weight(first + k)
			weights[k] = int32(math.Round(sum/total*(1<<weightBits))) - given
			given += weights[k]
		}
		all[i] = taps{first, weights}
	}
	return all
}

// Sums are made two at a time, in the halves of a uint64. Each starts at bias, which
// rounds it and keeps it from borrowing from its neighbour when a weight is negative.
const (
	headroom = 256
	bias     = headroom<<weightBits + 1<<(weightBits-1)
	biases   = bias<<32 | bias
	// lowBytes picks the lowest byte of each half.
	lowBytes = 0xff<<32 | 0xff
)

func level(sum uint32) uint8 { return uint8(min(max(int32(sum>>weightBits)-headroom, 0), 255)) }
