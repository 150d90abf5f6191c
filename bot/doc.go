// Package bot is Mastermind as people meet it: one router that answers commands
// and buttons, run against Discord by [Run] or in a terminal by [Play].
//
// Each feature has a file with its commands, buttons and messages. What may be
// done, and what commits together, is decided in internal/app.
package bot
