// Package router hands each request to its feature's handler, and turns any error into a private message. The gateway,
// the HTTP endpoint and the terminal all feed it.
package router
