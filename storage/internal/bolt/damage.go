package bolt

import "fmt"

// DamageError says that the structure of a file is broken, not just one record.
type DamageError struct {
	path, detail string
}

func (e *DamageError) Error() string {
	return fmt.Sprintf("%s is damaged or is not a Mastermind database (%s); "+
		"to replace it with a backup, run `mastermind restore --force FILE`", e.path, e.detail)
}

// damage describes a value that was recovered from bbolt, which trusts its
// file and panics when it should not have.
func damage(path string, panicked any) *DamageError {
	if isFault(panicked) {
		return &DamageError{path, "a part of it is missing"}
	}
	return &DamageError{path, fmt.Sprintf("%.120s", fmt.Sprint(panicked))}
}

// isFault says whether a panic came from reading the memory map beyond the
// file's end. That can happen in any code that is handed a key or a value.
func isFault(panicked any) bool {
	_, ok := panicked.(interface{ Addr() uintptr })
	return ok
}

// catchDamage is deferred around calls into bbolt that run none of the caller's code.
func catchDamage(path string, err *error) {
	if p := recover(); p != nil {
		*err = damage(path, p)
	}
}
