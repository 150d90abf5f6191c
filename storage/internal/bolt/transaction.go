package bolt

import (
	"bytes"
	"slices"

	"go.etcd.io/bbolt"

	"mastermind/storage/internal/kv"
)

// transaction is a kv.Writer. bbolt has no savepoints, so it remembers what the
// current change overwrote, to take that change back alone.
type transaction struct {
	path   string
	bucket *bbolt.Bucket
	cursor *bbolt.Cursor // shared by all reads, since each new one allocates its stack
	undo   []kv.Record   // a nil value is a key that was absent
	// writeErr is a write that failed halfway. Nothing may be committed after it.
	writeErr error
}

func newTransaction(tx *bbolt.Tx, path string) (t *transaction, err error) {
	defer catchDamage(path, &err)
	bucket := tx.Bucket([]byte(bucketName))
	if bucket == nil {
		return nil, &DamageError{path, "it has no table of games"}
	}
	return &transaction{path: path, bucket: bucket, cursor: bucket.Cursor()}, nil
}

func (t *transaction) Get(key []byte) (value []byte, err error) {
	defer catchDamage(t.path, &err)
	found, value := t.cursor.Seek(key)
	if found == nil || !bytes.Equal(found, key) {
		return nil, nil
	}
	if len(value) > kv.MaxValueSize {
		return nil, &DamageError{t.path, "a record has an impossible size"}
	}
	return value, nil
}

func (*transaction) Expect([]byte) {}

func (t *transaction) Scan(r kv.Range, visit func(key, value []byte) bool) (err error) {
	visiting := false
	defer func() {
		if visiting {
			return // a panic in visit is not the file's fault
		}
		if p := recover(); p != nil {
			err = damage(t.path, p)
		}
	}()
	seen := 0
	for key, value := t.cursor.Seek(r.From); key != nil; key, value = t.cursor.Next() {
		if r.To != nil && bytes.Compare(key, r.To) >= 0 {
			break
		}
		seen++
		if seen <= r.Skip {
			continue
		}
		if len(key) > kv.MaxKeySize || len(value) > kv.MaxValueSize {
			return &DamageError{t.path, "a record has an impossible size"}
		}
		visiting = true
		more := visit(key, value)
		visiting = false
		if !more || r.Limit > 0 && seen-r.Skip == r.Limit {
			break
		}
	}
	return nil
}

func (t *transaction) Put(key, value []byte) error {
	if err := (kv.Record{Key: key, Value: value}).Validate(); err != nil {
		return err
	}
	return t.replace(key, value)
}

func (t *transaction) Delete(key []byte) error {
	return t.replace(key, nil)
}

func (t *transaction) replace(key, value []byte) error {
	old, err := t.Get(key)
	if err != nil || old == nil && value == nil {
		return err
	}
	t.undo = append(t.undo, kv.Record{Key: key, Value: old})
	t.set(key, value)
	return t.writeErr
}

func (t *transaction) set(key, value []byte) {
	defer catchDamage(t.path, &t.writeErr)
	switch {
	case t.writeErr != nil:
	case value == nil:
		t.writeErr = t.bucket.Delete(key)
	default:
		t.writeErr = t.bucket.Put(key, value)
	}
}

// endChange keeps or takes back the current change, and says whether it left any writes.
func (t *transaction) endChange(keep bool) (wrote bool) {
	if !keep {
		for _, old := range slices.Backward(t.undo) {
			t.set(old.Key, old.Value)
		}
	}
	wrote = keep && len(t.undo) > 0
	t.undo = t.undo[:0]
	return wrote
}
