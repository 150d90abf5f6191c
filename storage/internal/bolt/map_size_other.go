//go:build !linux

package bolt

import "math"

func addressSpaceLimit() uint64 { return math.MaxUint64 }
