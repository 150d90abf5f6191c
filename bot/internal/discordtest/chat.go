package discordtest

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// The intents that bring ordinary messages.
const (
	GuildMessages  = 1 << 9
	DirectMessages = 1 << 12
	MessageContent = 1 << 15
)

// ContentFlag among an application's "flags" allows the intent MessageContent.
const ContentFlag = 1 << 19

// Mention is how a message names the bot.
const Mention = "<@900000000000000002>"

// Line is an ordinary message that a person has sent.
type Line struct {
	ID    uint64
	user  User
	event fields
	wired map[bool][]byte // by whether its content is there
	named bool            // it mentions the bot, so its content needs no intent
}

// Say sends an ordinary message, of which a bot hears as much as its intents allow.
func (u User) Say(content string) *Line { return u.Line(content, Message{}).Send() }

// Reply is Say, in reply to a message. As far as is known, that mentions the bot only if the message was a post.
func (u User) Reply(to Message, content string) *Line { return u.Line(content, to).Send() }

// Line writes a message without sending it. to may be the zero Message.
func (u User) Line(content string, to Message) *Line {
	s := u.server
	l := &Line{ID: s.NewID(), user: u, wired: map[bool][]byte{}, named: strings.Contains(content, Mention) || to.ID != 0 && to.origin == 0}
	l.event = fields{
		"id": text(l.ID), "channel_id": text(u.Channel), "type": 0, "author": u.wire(), "content": content, "timestamp": "2025-03-12T12:00:00.000000+00:00",
		"edited_timestamp": nil, "tts": false, "pinned": false, "flags": 0, "nonce": text(l.ID), "mention_everyone": false,
		"mentions": []fields{}, "mention_roles": []string{}, "attachments": []fields{}, "embeds": []fields{}, "components": []fields{},
	}
	s.locked(func() { l.event["channel_type"] = s.channelWire(u.Channel, u.Guild, u.Parent)["type"] })
	if u.Guild != 0 {
		l.event["guild_id"] = text(u.Guild)
		l.event["member"] = fields{
			"nick": u.Nick, "roles": texts(u.Roles), "joined_at": "2024-03-01T12:00:00.000000+00:00", "flags": 0, "pending": false,
			"avatar": nil, "premium_since": nil, "communication_disabled_until": nil, "deaf": false, "mute": false,
		}
	}
	if to.ID != 0 {
		l.event["type"], l.event["referenced_message"] = 19, to.wire()
	}
	maps.Copy(l.event, u.Extra)
	return l
}

// Send delivers the line, or delivers it again, as a replay can.
func (l *Line) Send() *Line {
	s, needed := l.user.server, GuildMessages
	if l.user.Guild == 0 {
		needed = DirectMessages
	}
	var sessions []*session
	s.locked(func() { sessions = s.sessionsFor(l.user.Guild) })
	for _, se := range sessions {
		if se.intents&needed != 0 {
			se.dispatch("MESSAGE_CREATE", l.wire(se.intents&MessageContent != 0 || l.named || l.user.Guild == 0))
		}
	}
	return l
}

func (l *Line) wire(readable bool) []byte {
	if l.wired[readable] == nil {
		event := maps.Clone(l.event)
		if !readable {
			event["content"] = ""
		}
		l.wired[readable], _ = json.Marshal(event)
	}
	return l.wired[readable]
}

// Answers returns the posts that reply to the line, as they stand now.
func (l *Line) Answers() []Message {
	return slices.DeleteFunc(l.user.server.Posts(l.user.Channel), func(m Message) bool { return m.RepliesTo != l.ID })
}

// Answer waits for the post that replies to the line.
func (l *Line) Answer() Message {
	l.user.server.t.Helper()
	l.user.server.Await("the message is answered", func() bool { return len(l.Answers()) > 0 })
	return l.Answers()[0]
}
