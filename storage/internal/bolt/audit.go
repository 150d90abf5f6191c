package bolt

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"go.etcd.io/bbolt"

	"mastermind/storage/internal/kv"
)

// The layout of bbolt's pages, in version 2 of its file format.
const (
	headerSize  = 16 // a page's ID (8), kind (2), count of elements (2) and extra pages (4)
	elementSize = 16

	branchPage   = 0x01 // elements: key's offset (4), key's size (4), child's ID (8)
	leafPage     = 0x02 // elements: flags (4), key's offset (4), key's size (4), value's size (4)
	freeListPage = 0x10

	bucketFlag       = 0x01
	bucketHeaderSize = 16 // its root's ID (8) and a sequence (8); with no root, its one page follows
	freeListOffset   = 48 // of the free list's ID in a meta page
	longCount        = 0xffff

	maxPageBytes = 16 * kv.MaxValueSize
	maxDepth     = 64
)

var errBudgetSpent = errors.New("enough pages were read")

// audit checks a file's structure by plain reads. bbolt trusts every page, so one flipped bit can make it
// loop, exhaust memory or overwrite live pages. Its own Tx.Check has the same weakness, cannot stop after a
// sample, and runs on a goroutine where a fault in the memory map ends the process.
type audit struct {
	ctx      context.Context
	file     io.ReaderAt
	path     string
	pageSize int
	budget   int    // pages left to read
	taken    []bool // by page ID, to catch a page that is used twice
	buffers  [maxDepth][]byte
	records  int64
}

// auditFile reads up to budget pages of tx's tree, and counts the records in them.
func auditFile(ctx context.Context, f *file, tx *bbolt.Tx, budget int) (records int64, err error) {
	a := &audit{
		ctx: ctx, file: f.handle, path: f.path, pageSize: f.pageSize, budget: budget,
		taken: make([]bool, tx.Size()/int64(f.pageSize)),
	}
	if f.IsReadOnly() { // otherwise a commit could replace the free list while it is read
		err = a.freeList(tx.ID() % 2)
	}
	if err == nil {
		err = a.tree(uint64(tx.Cursor().Bucket().Root()), nil, 0, true)
	}
	if errors.Is(err, errBudgetSpent) {
		err = nil
	}
	return a.records, err
}

func (a *audit) freeList(metaPage int) error {
	var pointer [8]byte
	if err := a.read(pointer[:], int64(metaPage*a.pageSize+freeListOffset)); err != nil {
		return err
	}
	id := u64(pointer[:])
	page, err := a.page(id, 0)
	if err != nil {
		return err
	}
	count, ids := uint64(u16(page[10:])), page[headerSize:]
	if count == longCount {
		count, ids = u64(ids), ids[8:]
	}
	if u16(page[8:]) != freeListPage || count > uint64(len(ids)/8) {
		return a.broken(id)
	}
	for i := range count {
		if !a.take(u64(ids[8*i:])) {
			return a.broken(id)
		}
	}
	return nil
}

// tree checks a page and all beneath it. firstKey is what its parent says it begins with.
func (a *audit) tree(id uint64, firstKey []byte, depth int, ofBuckets bool) error {
	a.budget--
	if a.budget < 0 {
		return errBudgetSpent
	}
	if err := context.Cause(a.ctx); err != nil {
		return err
	}
	page, err := a.page(id, depth)
	if err != nil {
		return err
	}
	return a.node(id, page, firstKey, depth, ofBuckets)
}

func (a *audit) node(id uint64, page, firstKey []byte, depth int, ofBuckets bool) error {
	kind, count := u16(page[8:]), int(u16(page[10:]))
	end := headerSize + count*elementSize // of the bytes accounted for
	if kind != branchPage && kind != leafPage || end > len(page) || count == 0 && (kind == branchPage || firstKey != nil) {
		return a.broken(id)
	}
	for i := range count {
		at := headerSize + i*elementSize
		e := parseElement(kind, page[at:])
		if uint64(at)+e.offset != uint64(end) || e.keySize == 0 || e.keySize+e.valueSize > uint64(len(page)-end) {
			return a.broken(id)
		}
		key, value := page[end:][:e.keySize], page[end:][e.keySize:][:e.valueSize]
		end += len(key) + len(value)

		var err error
		switch {
		case i == 0 && firstKey != nil && !bytes.Equal(key, firstKey):
			err = a.broken(id)
		case kind == branchPage:
			err = a.tree(e.child, key, depth+1, ofBuckets)
		case ofBuckets && e.flags == bucketFlag:
			err = a.bucket(id, value, depth+1)
		case ofBuckets || e.flags != 0:
			err = a.broken(id)
		default:
			a.records++
		}
		if err != nil {
			return err
		}
	}
	if len(page)-end > a.pageSize { // it claims pages that it has no use for
		return a.broken(id)
	}
	return nil
}

func (a *audit) bucket(parent uint64, value []byte, depth int) error {
	switch {
	case len(value) == bucketHeaderSize:
		return a.tree(u64(value), nil, depth, false)
	case len(value) < bucketHeaderSize+headerSize || u64(value) != 0 || u16(value[bucketHeaderSize+8:]) != leafPage:
		return a.broken(parent)
	}
	return a.node(parent, value[bucketHeaderSize:], nil, depth, false)
}

type element struct {
	flags, offset, keySize, valueSize, child uint64
}

func parseElement(kind uint16, b []byte) element {
	if kind == branchPage {
		return element{offset: u32(b), keySize: u32(b[4:]), child: u64(b[8:])}
	}
	return element{flags: u32(b), offset: u32(b[4:]), keySize: u32(b[8:]), valueSize: u32(b[12:])}
}

// page reads a page, with those that it runs into, into the buffer of its depth.
func (a *audit) page(id uint64, depth int) ([]byte, error) {
	if depth >= maxDepth || !a.take(id) {
		return nil, a.broken(id)
	}
	page := slices.Grow(a.buffers[depth][:0], a.pageSize)[:a.pageSize]
	a.buffers[depth] = page
	offset := int64(id) * int64(a.pageSize)
	if err := a.read(page, offset); err != nil {
		return nil, err
	}
	extra := u32(page[12:])
	if u64(page) != id || extra > uint64(maxPageBytes/a.pageSize) {
		return nil, a.broken(id)
	}
	for i := range extra {
		if !a.take(id + 1 + i) {
			return nil, a.broken(id)
		}
	}
	page = append(page, make([]byte, int(extra)*a.pageSize)...)
	return page, a.read(page[a.pageSize:], offset+int64(a.pageSize))
}

func (a *audit) take(id uint64) bool {
	if id < 2 || id >= uint64(len(a.taken)) || a.taken[id] { // 0 and 1 are the meta pages
		return false
	}
	a.taken[id] = true
	return true
}

func (a *audit) read(into []byte, offset int64) error {
	_, err := a.file.ReadAt(into, offset)
	switch {
	case errors.Is(err, io.EOF):
		return &DamageError{a.path, "a part of it is missing"}
	case err != nil:
		return explain(a.path, err)
	}
	return nil
}

func (a *audit) broken(id uint64) error {
	return &DamageError{a.path, fmt.Sprintf("page %d makes no sense", id)}
}

func u16(b []byte) uint16 { return binary.NativeEndian.Uint16(b) }
func u32(b []byte) uint64 { return uint64(binary.NativeEndian.Uint32(b)) }
func u64(b []byte) uint64 { return binary.NativeEndian.Uint64(b) }
