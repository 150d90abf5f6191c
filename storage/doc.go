// Package storage keeps the bot's records in a bbolt file or in PostgreSQL, and backs them up. The same typed
// records serve both engines. A record's field numbers and a key's tags are the stored format.
package storage
