package fair

import "container/list"

// roundRobin is a map whose keys take turns. Its zero value is empty.
type roundRobin[V any] struct {
	order    list.List // of *entry[V]; the first is next
	elements map[uint64]*list.Element
}

type entry[V any] struct {
	key   uint64
	value V
}

// of returns a key's value. A new key comes last, with a zero value.
func (r *roundRobin[V]) of(key uint64) *V {
	if r.elements == nil {
		r.elements = map[uint64]*list.Element{}
	}
	if r.elements[key] == nil {
		r.elements[key] = r.order.PushBack(&entry[V]{key: key})
	}
	return &r.elements[key].Value.(*entry[V]).value
}

func (r *roundRobin[V]) first() *V { return &r.order.Front().Value.(*entry[V]).value }

func (r *roundRobin[V]) all(yield func(uint64, *V) bool) {
	for e := r.order.Front(); e != nil; e = e.Next() {
		if entry := e.Value.(*entry[V]); !yield(entry.key, &entry.value) {
			return
		}
	}
}

// sendBack makes a key the last, and reports whether it is there.
func (r *roundRobin[V]) sendBack(key uint64) bool {
	e, found := r.elements[key]
	if found {
		r.order.MoveToBack(e)
	}
	return found
}

func (r *roundRobin[V]) drop(key uint64) {
	r.order.Remove(r.elements[key])
	delete(r.elements, key)
}
