// Package discord is how interactions arrive from Discord and how replies leave.
//
// A Gateway or an Endpoint receives interactions and hands them to a Dispatcher. That admits
// each (admission.go), gives it its turn with the bot's handler (job.go) and sends the reply
// (answer.go) through a Client. An ordinary message (message.go) goes the same way if the bot
// hears a request in it, and is answered by a post that it may share with others (burst.go).
//
//   - discordgo runs the gateway, under supervision (shard.go, connection.go, socket.go). Left to
//     itself it can deadlock, retries fatal closes for ever, and identifies without a bound.
//   - REST calls use net/http. discordgo's client keeps a bucket for each interaction for ever,
//     makes all players' edits share a lock, and retries without a bound.
//   - Interactions are read from the raw event (read.go), so that a component of a type that
//     discordgo does not know costs nothing.
//   - The bot asks for no intent but those for messages, and lists its servers now and then (guilds.go). The gateway and
//     the endpoint then learn of a removal in the same way, and an outage cannot look like one.
//   - The bot goes by Discord's time (clock.go), since a wrong clock on the host would close
//     contests, lift bans and delete data early.
package discord
