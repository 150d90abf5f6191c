package bolt

import (
	"errors"
	"log/slog"
	"math"
	"runtime"
	"strconv"
	"syscall"

	"go.etcd.io/bbolt"
)

// runtimeSpace is the address space to leave for Go's own reservations and the heap.
const runtimeSpace = 4 << 30

// openMapped opens a file for writing with a roomy map or, where address space is scarce, with the least that will do.
func openMapped(path string, fileSize int64, log *slog.Logger) (*file, error) {
	size := mapSize(fileSize)
	// A map that only just fitted would leave the heap no room to grow.
	if limit := addressSpaceLimit(); limit >= uint64(size)+runtimeSpace {
		// The free list stays in the file (bbolt's default), or every start would read every page.
		db, err := openFile(path, bbolt.Options{InitialMmapSize: size})
		if !errors.Is(err, syscall.ENOMEM) {
			return db, err
		}
	}
	log.Info("address space is limited (ulimit -v), so the database gets a small memory map; a backup may have to be tried again")
	return openFile(path, bbolt.Options{})
}

// mapSize reserves address space, not memory. Enlarging the map makes a commit
// wait for every reader, a backup included, so it should hardly ever happen.
func mapSize(fileSize int64) int {
	switch {
	case runtime.GOOS == "windows": // there the file is as large as its map
		return int(min(fileSize, math.MaxInt))
	case strconv.IntSize == 32:
		return 256 << 20
	}
	return int(2*fileSize + 1<<30)
}
