package postgres

import (
	"bytes"
	"slices"

	"mastermind/storage/internal/kv"
)

// readAhead is how many records a crowded lane reads at once. A crowd's keys lie close together, so most
// of its reads then need no round trip.
const readAhead = 32

// lane is one scope's part of a group. Its changes run one after another, and it is their kv.Writer.
// The server sees no write before the commit, so taking a change back is forgetting its draft.
type lane struct {
	scope     uint64
	waiting   []*update
	crowded   bool
	contested bool // another process holds the scope's lock

	draft records // the writes of the running change
	kept  records // those of the changes before it
	seen  cache

	paused   chan<- *lane // tells the group that the change has a question, or has ended
	question *question
	answered chan struct{}
	failure  error // of a read; the server accepts nothing after it
}

// question is a read that a change waits for: a key and its value, or else a page and its records.
type question struct {
	key, value []byte
	page       kv.Range
	found      []kv.Record
}

// next claims the first update whose caller has not given up.
func (l *lane) next() *update {
	for len(l.waiting) > 0 {
		u := l.waiting[0]
		if l.waiting = l.waiting[1:]; u.claim() {
			return u
		}
	}
	return nil
}

func (l *lane) run(u *update, change func(kv.Writer) error) error {
	defer func() { // after a panic too
		l.draft, u.exposed = l.draft[:0], len(l.kept) > 0
		l.paused <- l
	}()
	err := change(l)
	if err = outcome(l.failure, err); err != nil || len(l.draft) == 0 {
		return err
	}
	if err := u.ctx.Err(); err != nil {
		return kv.NotSaved(err)
	}
	for _, record := range l.draft {
		l.kept.set(record)
	}
	return nil
}

func (l *lane) ask(q *question) error {
	if l.failure == nil {
		l.question = q
		l.paused <- l
		<-l.answered
		l.question = nil
	}
	return l.failure
}

func (l *lane) Get(key []byte) ([]byte, error) {
	if value, ok := l.draft.get(key); ok {
		return value, nil
	}
	if value, ok := l.kept.get(key); ok {
		return value, nil
	}
	if value, ok := l.seen.get(key); ok || len(key) == 0 {
		return value, nil
	}
	key = bytes.Clone(key)
	if l.crowded {
		page, err := l.storedPage(kv.Range{From: key, Limit: readAhead})
		if err != nil {
			return nil, err
		}
		l.seen.addPage(key, page, len(page) < readAhead)
		value, _ := records(page).get(key)
		return value, nil
	}
	q := question{key: key}
	if err := l.ask(&q); err != nil {
		return nil, err
	}
	l.seen.add(key, kv.Record{Key: key, Value: q.value})
	return q.value, nil
}

// Expect does nothing, since a group shares its round trips in its own way.
func (*lane) Expect([]byte) {}

func (l *lane) Scan(r kv.Range, visit func(key, value []byte) bool) error {
	return scan(r, l.readPage, visit)
}

// readPage lays the lane's own writes over what is stored.
func (l *lane) readPage(r kv.Range) ([]kv.Record, error) {
	own := slices.Concat(l.kept.within(r), l.draft.within(r))
	if len(own) == 0 {
		return l.storedPage(r)
	}
	// Each of its own writes may hide a stored record.
	stored, err := l.storedPage(kv.Range{From: r.From, To: r.To, Limit: r.Skip + r.Limit + len(own)})
	page := slices.DeleteFunc(sorted(append(stored, own...)), func(record kv.Record) bool { return record.Value == nil })
	return page[min(r.Skip, len(page)):min(r.Skip+r.Limit, len(page))], err
}

func (l *lane) storedPage(r kv.Range) ([]kv.Record, error) {
	q := question{page: r}
	err := l.ask(&q)
	return q.found, err
}

func (l *lane) Put(key, value []byte) error {
	record := kv.Record{Key: key, Value: value}
	if err := record.Validate(); err != nil {
		return err
	}
	l.draft.set(record)
	return l.failure
}

func (l *lane) Delete(key []byte) error {
	l.draft.set(kv.Record{Key: key})
	return l.failure
}
