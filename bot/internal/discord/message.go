package discord

import (
	"bytes"
	"encoding/json"
	"strings"
	"time"

	"github.com/buger/jsonparser"

	"mastermind/bot/internal/chat"
)

// The types of message that people write.
const (
	plainMessage = 0
	replyMessage = 19
)

// oldestMessage is the age at which a replayed message no longer counts. Its receipt is kept for longer.
const oldestMessage = 15 * time.Minute

// wireChat is as much of an ordinary message as the bot looks at.
type wireChat struct {
	ID, Content string
	Type        int
	ChannelID   string `json:"channel_id"`
	ChannelType *int   `json:"channel_type"`
	GuildID     string `json:"guild_id"`
	WebhookID   string `json:"webhook_id"`
	Author      wireUser
	Member      wireMember
	RepliesTo   struct {
		Author     struct{ ID string }
		Components []pastComponent
	} `json:"referenced_message"`
}

// readMessage returns nil for what no person wrote, or cannot be read. That is not logged, since the bot sees much talk.
func readMessage(raw []byte, self uint64) *interaction {
	var w wireChat
	if json.Unmarshal(raw, &w) != nil || w.Author.Bot || w.WebhookID != "" || w.Type != plainMessage && w.Type != replyMessage {
		return nil
	}
	in := &interaction{arrived: time.Now(), mayBeThread: w.GuildID != "" && (w.ChannelType == nil || isThread(*w.ChannelType))}
	in.Request = chat.Request{
		ID: parseID(w.ID), Kind: chat.Say, Guild: parseID(w.GuildID), Channel: parseID(w.ChannelID),
		User: w.Author.named(w.Member.Nick), Roles: parseIDs(w.Member.Roles),
	}
	if in.ID == 0 || in.Channel == 0 || in.User.ID == 0 || in.Guild == 0 && w.GuildID != "" {
		return nil
	}
	in.Text, in.Mention = withoutMention(w.Content, self)
	if author := parseID(w.RepliesTo.Author.ID); author != 0 && author == self {
		in.RepliesTo = &chat.Quoted{Buttons: buttonsOf(w.RepliesTo.Components)}
	}
	return in
}

// withoutMention takes the bot's mention off either end of a text. In the middle it counts only among two words, as in
// "hey @bot CDAT". A longer sentence is talk about the bot.
func withoutMention(text string, self uint64) (rest string, mentions bool) {
	if text = strings.TrimSpace(text); !strings.Contains(text, "<@") {
		return text, false
	}
	for _, mention := range []string{"<@" + formatID(self) + ">", "<@!" + formatID(self) + ">"} {
		if rest, found := strings.CutPrefix(text, mention); found {
			return strings.TrimSpace(rest), true
		}
		if rest, found := strings.CutSuffix(strings.TrimRight(text, " .!?"), mention); found {
			return strings.TrimSpace(rest), true
		}
		if before, after, found := strings.Cut(text, mention); found && len(strings.Fields(before+" "+after)) == 2 {
			return before + after, true
		}
	}
	return text, false
}

// hear takes an ordinary message on the gateway's read loop. Talk goes no further, and counts against no limit.
func (d *Dispatcher) hear(raw []byte) {
	self := d.client.user.Load()
	if d.bot.Hears == nil || !bytes.Contains(raw, []byte(formatID(self))) && !d.bot.Hears(glance(raw)) {
		return
	}
	if in := readMessage(raw, self); in != nil && d.bot.Hears(&in.Request) {
		d.dispatch(in)
	}
}

// glance reads all that tells a guess from talk in a message that neither names the bot nor replies to it. Decoding it whole takes several times as long.
func glance(raw []byte) *chat.Request {
	field := func(name string) string {
		value, _ := jsonparser.GetString(raw, name) // it may be missing
		return value
	}
	return &chat.Request{Kind: chat.Say, Guild: parseID(field("guild_id")), Channel: parseID(field("channel_id")), Text: strings.TrimSpace(field("content"))}
}

// serveMessage is serve for an ordinary message, which has no deadline.
func (j *job) serveMessage() Outcome {
	defer j.ticket.Leave()
	j.awaitTurn()
	if j.ctx.Err() != nil {
		return Dropped
	}
	if !j.admission.mayAfford(j.in.User.ID) {
		j.refuseMessage(noticeTooFast)
		return TooFast
	}
	if j.in.mayBeThread {
		var err error
		if j.in.Parent, err = j.client.parentOf(j.ctx, j.in.Channel); err != nil { // its house rules are not known
			j.refuseMessage(noticeBusy)
			return Busy
		}
	}
	reply := j.handle()
	if reply.Silent || reply.Private && j.in.Guild != 0 {
		return Talk
	}
	j.admission.chargeMessage(j.in.User.ID)
	burst := j.bursts.add(j.in, reply)
	j.ticket.Leave()
	j.pass()
	if !burst.wait() {
		return Lost
	}
	return outcomeOf(reply)
}

// refuseMessage answers only what was meant for the bot.
func (j *job) refuseMessage(notice string) {
	in, p := j.in, j.client.placeOf(j.in.Channel)
	if in.Guild == 0 || (in.Mention || in.RepliesTo != nil) && (p.mayPost || !p.isCurrent()) {
		in.Locale = p.locale
		reply := j.notice(notice)
		reply.Outcome = chat.Refused
		j.bursts.add(in, reply)
	}
}
