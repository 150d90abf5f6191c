// Package outbox sends what the bot owes to Discord: messages, edits and changes of role.
//
// A post is a row that is stored with its cause and worded when it is sent, so a crash loses none. A sender leases it,
// and after a doubtful attempt searches the channel before it sends again. What a post says is its Kind's business.
package outbox
