package main

import "golang.org/x/sys/windows"

// discardKeys drops what has been typed and not read.
func discardKeys(keyboard int) error {
	return windows.FlushConsoleInputBuffer(windows.Handle(keyboard))
}
