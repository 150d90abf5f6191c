package discord

// recent is a map of fixed size. It holds at least the keys that were last put, as
// many as its capacity, and at most twice as many.
type recent[V any] struct {
	capacity   int
	young, old map[uint64]V
}

func newRecent[V any](capacity int) recent[V] {
	return recent[V]{capacity, make(map[uint64]V, capacity), make(map[uint64]V, capacity)}
}

func (r *recent[V]) get(key uint64) (V, bool) {
	v, ok := r.young[key]
	if !ok {
		v, ok = r.old[key]
	}
	return v, ok
}

func (r *recent[V]) put(key uint64, v V) {
	if len(r.young) == r.capacity {
		clear(r.old)
		r.young, r.old = r.old, r.young
	}
	r.young[key] = v
}
