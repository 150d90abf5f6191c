package console

import "golang.org/x/sys/windows"

// enableEscapes asks the console to obey escape sequences, which it does not by default.
func enableEscapes(descriptor int) bool {
	var mode uint32
	handle := windows.Handle(descriptor)
	return windows.GetConsoleMode(handle, &mode) == nil &&
		windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
