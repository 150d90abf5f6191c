package archive

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"

	"mastermind/storage/internal/kv"
)

// The ways in which a backup can be unfit, worded to follow its name.
var (
	ErrForeign = errors.New("is not a Mastermind backup")
	ErrNewer   = errors.New("was made by a newer version of mastermind")
	ErrDamaged = errors.New("is damaged or cut short")
)

// Reader reads a backup once. Only a pass that ends without an error proves it whole.
type Reader struct {
	// Total is the number of records that the database held.
	Total int64
	// Omitted is how many of them were too damaged to keep. It is known after the last record.
	Omitted int64

	source *source
	in     *bufio.Reader
	body   *bufio.Reader
}

// source remembers a failed read, which is not the backup's fault.
type source struct {
	io.Reader
	failure error
}

func (s *source) Read(p []byte) (int, error) {
	n, err := s.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		s.failure = err
	}
	return n, err
}

// NewReader reads the beginning of a backup.
func NewReader(from io.Reader) (*Reader, error) {
	r := &Reader{source: &source{Reader: from}}
	r.in = bufio.NewReaderSize(r.source, bufferSize)
	line, err := r.in.ReadSlice('\n')
	found, signed := bytes.CutPrefix(line, []byte(signature))
	switch {
	case !signed:
		return nil, r.readErrorOr(ErrForeign)
	case err != nil:
		return nil, r.readErrorOr(ErrDamaged)
	case string(found) != version:
		if n, err := strconv.Atoi(string(bytes.TrimSuffix(found, []byte("\n")))); err == nil && n > 1 {
			return nil, ErrNewer
		}
		return nil, ErrDamaged
	}
	decompressor, err := gzip.NewReader(r.in)
	if err != nil {
		return nil, r.readErrorOr(ErrDamaged)
	}
	decompressor.Multistream(false)
	r.body = bufio.NewReaderSize(decompressor, bufferSize)
	if r.Total, err = r.number(math.MaxInt64 / 2); err != nil {
		return nil, err
	}
	return r, nil
}

// Records yields each record, and last an error if the backup is not whole.
func (r *Reader) Records(yield func(kv.Record, error) bool) {
	var record kv.Record
	var last []byte
	for {
		var err error
		last, record.Key = record.Key, last
		record.Key, err = r.field(record.Key, kv.MaxKeySize)
		if err == nil && len(record.Key) == 0 {
			if err = r.finish(); err == nil {
				return
			}
		}
		if err == nil {
			record.Value, err = r.field(record.Value, kv.MaxValueSize)
		}
		if err == nil && (len(record.Value) == 0 || bytes.Compare(record.Key, last) <= 0) {
			err = ErrDamaged
		}
		if err != nil {
			yield(kv.Record{}, err)
			return
		}
		if !yield(record, nil) {
			return
		}
	}
}

func (r *Reader) finish() (err error) {
	if r.Omitted, err = r.number(r.Total); err != nil {
		return err
	}
	reason, err := r.field(nil, maxReason)
	if err != nil {
		return err
	}
	// Reaching the end of the gzip stream is what checks its CRC.
	for _, rest := range []*bufio.Reader{r.body, r.in} {
		if _, err := rest.ReadByte(); !errors.Is(err, io.EOF) {
			return r.readErrorOr(ErrDamaged)
		}
	}
	if len(reason) > 0 {
		return errors.New(string(reason))
	}
	return nil
}

func (r *Reader) field(buffer []byte, limit int64) ([]byte, error) {
	size, err := r.number(limit)
	if err != nil {
		return nil, err
	}
	buffer = slices.Grow(buffer[:0], int(size))[:size]
	if _, err := io.ReadFull(r.body, buffer); err != nil {
		return nil, r.readErrorOr(ErrDamaged)
	}
	return buffer, nil
}

func (r *Reader) number(limit int64) (int64, error) {
	n, err := binary.ReadUvarint(r.body)
	if err != nil || n > uint64(limit) {
		return 0, r.readErrorOr(ErrDamaged)
	}
	return int64(n), nil
}

func (r *Reader) readErrorOr(fault error) error {
	if r.source.failure != nil {
		return r.source.failure
	}
	return fault
}
