// Package bot wires Mastermind together: [Run] serves Discord, [Play] serves a
// terminal, and [Check] tests the settings. The work is done in the packages under internal.
package bot
