package main

import "golang.org/x/sys/unix"

// discardKeys drops what has been typed and not read.
func discardKeys(keyboard int) error {
	return unix.IoctlSetInt(keyboard, unix.TCFLSH, unix.TCIFLUSH)
}
