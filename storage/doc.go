// Package storage keeps the bot's records in a bbolt file or in PostgreSQL, and backs them up. The same typed
// records serve both engines. A record's field numbers and a key's tags are the stored format.
//
// A key begins with its scope, which is a server, a group chat or a user, and a scope's updates run one after another.
// So races need no other lock on either engine, and erasing a server is deleting by prefix. No transaction locks two
// scopes: an index that spans them, such as the timers, is written only under the scope that each entry concerns.
// Running games lie together under a prefix of their own, so that a commit of many guesses writes few pages, however
// many games have ended.
//
// A Tx keeps its first error, and reading a damaged record is one. So its callers read as plain rules, and nothing is
// concluded from damage or written over it. Repair takes a record from a backup only if the damaged bytes prove it
// unchanged, since an old record among new ones contradicts them in more ways than can be listed.
//
// Restore writes what came after its backup beside the old records, and a timer has the bot work it in by the game's
// own rules. So a restore is all or nothing, and this package need not know what a ban or an erasure does.
package storage
