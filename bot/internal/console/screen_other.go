//go:build !windows

package console

// enableEscapes has nothing to do: these terminals obey escape sequences unasked.
func enableEscapes(int) bool { return true }
