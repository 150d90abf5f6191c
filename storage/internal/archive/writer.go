// Package archive is the format of a backup, alike for every engine.
//
// A backup is the line "mastermind backup 1" and one gzip stream, whose length
// and CRC cover all that follows. Numbers are varints, and a field is its
// length and its bytes:
//
//	number   records in the database, for showing progress
//	fields   key and value of each record, in rising order of keys
//	field    empty, to end the records
//	number   damaged records that were left out
//	field    why the writer gave up; empty in a whole backup
package archive

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"

	"mastermind/storage/internal/kv"
)

const (
	signature = "mastermind backup "
	version   = "1\n"

	bufferSize = 64 << 10
	maxReason  = 1 << 10
	// maxSuspects bounds the bytes of damaged records that wait for a sound one.
	maxSuspects = 1 << 20
)

// ErrOutOfOrder means that the source's structure is damaged.
var ErrOutOfOrder = errors.New("its records are out of order")

// Writer writes a backup. After a failed write every call fails.
type Writer struct {
	out  *bufio.Writer
	gzip *gzip.Writer
	body *bufio.Writer

	started      bool
	last         []byte
	suspects     []kv.Record
	suspectBytes int
	omitted      uint64
}

// NewWriter returns a Writer, which must be closed.
func NewWriter(w io.Writer) *Writer {
	out := bufio.NewWriterSize(w, bufferSize)
	_, _ = out.WriteString(signature + version)               // a bufio.Writer repeats its error until Flush
	compressor, _ := gzip.NewWriterLevel(out, gzip.BestSpeed) // fails only for an unknown level
	return &Writer{out: out, gzip: compressor, body: bufio.NewWriterSize(compressor, bufferSize)}
}

// Add appends a sound record, one of total.
func (w *Writer) Add(r kv.Record, total int64) error {
	w.start(total)
	if bytes.Compare(r.Key, w.last) <= 0 {
		return ErrOutOfOrder
	}
	w.flushSuspects(r.Key)
	return w.record(r)
}

// AddDamaged appends a damaged record as it is. If the damage has put its key
// out of order, it could displace a sound record, and so it is only counted.
func (w *Writer) AddDamaged(r kv.Record, total int64) {
	w.start(total)
	w.suspectBytes += len(r.Key) + len(r.Value)
	if r.Validate() != nil || w.suspectBytes > maxSuspects {
		w.omitted++
		return
	}
	w.suspects = append(w.suspects, kv.Record{Key: bytes.Clone(r.Key), Value: bytes.Clone(r.Value)})
}

// Close ends the backup. A failure tells the reader why it is not whole.
func (w *Writer) Close(failure error) error {
	w.start(0)
	w.flushSuspects(nil)
	var reason []byte
	if failure != nil {
		reason = []byte(failure.Error())
	}
	w.number(0)
	w.number(w.omitted)
	_ = w.field(reason[:min(len(reason), maxReason)]) // Flush repeats the error
	return cmp.Or(w.body.Flush(), w.gzip.Close(), w.out.Flush())
}

func (w *Writer) start(total int64) {
	if !w.started {
		w.started = true
		w.number(uint64(total))
	}
}

func (w *Writer) flushSuspects(next []byte) {
	for _, r := range w.suspects {
		if bytes.Compare(r.Key, w.last) > 0 && (next == nil || bytes.Compare(r.Key, next) < 0) {
			_ = w.record(r) // the next write repeats the error
		} else {
			w.omitted++
		}
	}
	w.suspects, w.suspectBytes = nil, 0
}

func (w *Writer) record(r kv.Record) error {
	w.last = append(w.last[:0], r.Key...)
	return cmp.Or(w.field(r.Key), w.field(r.Value))
}

func (w *Writer) field(content []byte) error {
	w.number(uint64(len(content)))
	_, err := w.body.Write(content)
	return err
}

func (w *Writer) number(n uint64) {
	_, _ = w.body.Write(binary.AppendUvarint(w.body.AvailableBuffer(), n)) // the next write repeats the error
}
