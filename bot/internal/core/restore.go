package core

import "mastermind/storage"

// Drain hands some of a table's records to work, and deletes each that it is done with. It reports whether there were none.
func Drain[R any](t *Tx, table storage.Table[R], work func(*Tx, uint64, R) (done bool)) (empty bool) {
	const size = BatchSize / 10 // each takes several writes
	taken := 0
	for id, record := range table.All() {
		if taken++; taken > size || !work(t, id, record) {
			break
		}
		table.Delete(id)
	}
	return taken == 0
}

// CarryMember enrols someone whom a later record names.
func CarryMember(t *Tx, player uint64) {
	if ShownID(player) != 0 {
		later, _ := storage.Later(t.Members()).Get(player)
		AddMember(t, Person{ID: player, Name: later.Name}, nil)
	}
}
