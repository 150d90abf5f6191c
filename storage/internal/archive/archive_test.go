package archive

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"
	"testing/iotest"

	"mastermind/storage/internal/kv"
)

func sample(t testing.TB, failure error) (content []byte, records []string) {
	var out bytes.Buffer
	w := NewWriter(&out)
	for i := range 30 {
		r := kv.Record{Key: fmt.Appendf(nil, "key%02d", i), Value: fmt.Append(nil, i*i*i)}
		records = append(records, string(r.Key)+"="+string(r.Value))
		if err := w.Add(r, 30); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(failure); err != nil {
		t.Fatal(err)
	}
	return out.Bytes(), records
}

func readAll(from io.Reader) (records []string, err error) {
	r, err := NewReader(from)
	if err != nil {
		return nil, err
	}
	for record, err := range r.Records {
		if err != nil {
			return nil, err
		}
		records = append(records, string(record.Key)+"="+string(record.Value))
	}
	return records, nil
}

func TestNoFlippedBitChangesWhatIsRead(t *testing.T) {
	content, want := sample(t, nil)
	if got, err := readAll(bytes.NewReader(content)); err != nil || !slices.Equal(got, want) {
		t.Fatalf("read %q, %v", got, err)
	}
	for bit := range 8 * len(content) {
		flipped := bytes.Clone(content)
		flipped[bit/8] ^= 1 << (bit % 8)
		// A few bits, such as gzip's time stamp, mean nothing.
		if got, err := readAll(bytes.NewReader(flipped)); err == nil && !slices.Equal(got, want) {
			t.Errorf("with bit %d flipped, read %q", bit, got)
		}
	}
}

func TestOnlyTheWholeLengthIsAccepted(t *testing.T) {
	content, _ := sample(t, nil)
	longer := append(bytes.Clone(content), 0)
	for size := range len(longer) + 1 {
		if _, err := readAll(bytes.NewReader(longer[:size])); (err == nil) != (size == len(content)) {
			t.Errorf("%d bytes of %d gave %v", size, len(content), err)
		}
	}
}

func TestFailuresAreNotCalledDamage(t *testing.T) {
	failure := errors.New("the disk is on fire")
	abandoned, _ := sample(t, failure)
	whole, _ := sample(t, nil)
	for _, from := range []io.Reader{
		bytes.NewReader(abandoned),
		io.MultiReader(bytes.NewReader(whole[:50]), iotest.ErrReader(failure)),
	} {
		if _, err := readAll(from); err == nil || err.Error() != failure.Error() {
			t.Errorf("got %v", err)
		}
	}
}

func TestSoundRecordsMustRise(t *testing.T) {
	w, r := NewWriter(io.Discard), kv.Record{Key: []byte("k"), Value: []byte("v")}
	if first, second := w.Add(r, 2), w.Add(r, 2); first != nil || !errors.Is(second, ErrOutOfOrder) {
		t.Errorf("got %v and %v", first, second)
	}
}

// FuzzReader works beneath the checksum, which would stop nearly every input.
func FuzzReader(f *testing.F) {
	f.Add([]byte("\x02\x01a\x01x\x01b\x01y\x00\x00\x00"))
	f.Add([]byte("\x02\x01b\x01x\x01a\x01y\x00\x00\x00"))
	f.Add([]byte("\x01\x01a\xff\xff\xff\xff\xff\x01"))
	f.Fuzz(func(t *testing.T, body []byte) {
		content := bytes.NewBufferString(signature + version)
		compressor, _ := gzip.NewWriterLevel(content, gzip.NoCompression)
		if _, err := compressor.Write(body); err != nil || compressor.Close() != nil {
			t.Fatal(err)
		}
		r, err := NewReader(content)
		if err != nil {
			return
		}
		var last string
		for record, err := range r.Records {
			if err == nil && (record.Validate() != nil || string(record.Key) <= last) {
				t.Errorf("after %q, yielded %q", last, record)
			}
			last = string(record.Key)
		}
	})
}
