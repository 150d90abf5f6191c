package storage

// Expect says that a record may soon be read. In a View of PostgreSQL, all that are
// expected then come with the next read, in one round trip. It changes no answer.
func (t Table[R]) Expect(id uint64) { t.tx.reader.Expect(t.prefix.with(id)) }

// Expect is Table.Expect.
func (b Boards) Expect(id uint64) {
	b.running.Expect(id)
	b.ended.Expect(id)
}

// ExpectHidden is Table.Expect, for IsHidden.
func (r Ranking) ExpectHidden(player uint64) { r.tx.Standings(player).Expect(uint64(r.twin().id)) }
