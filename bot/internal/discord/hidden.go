package discord

import (
	"encoding/json"

	"mastermind/bot/internal/rights"
)

// mayBeHidden reports whether Discord may show a public reply to its user alone. It
// does so in a server without the bot, to members who lack Use External Apps or cannot write there.
func (in *interaction) mayBeHidden() bool { return in.NoBot && in.Guild != 0 }

// hiddenCauses lists the notices of the causes that the user's permissions show. There may be none.
func (in *interaction) hiddenCauses() (notices []string) {
	p := in.Permissions
	if p == 0 { // they could not be read
		return nil
	}
	if in.Parent != 0 {
		p = p.InThread()
	}
	if !p.Has(rights.SendMessages) {
		notices = append(notices, noticeMuted)
	}
	if !p.Has(rights.UseExternalApps) {
		notices = append(notices, noticeNoApps)
	}
	return notices
}

// sentMessage is what Discord tells of a message that it has made.
type sentMessage struct {
	ID    uint64 `json:"id,string"`
	Flags uint64
}

func (m sentMessage) private() bool { return m.Flags&flagEphemeral != 0 }

// hiddenResponse reads the answer to a callback that asked for one. If it cannot be read, the reply counts as public.
func hiddenResponse(data []byte) bool {
	var w struct {
		Interaction struct {
			Ephemeral bool `json:"response_message_ephemeral"`
		}
		Resource struct{ Message sentMessage }
	}
	return json.Unmarshal(data, &w) == nil && (w.Interaction.Ephemeral || w.Resource.Message.private())
}

// toldHiddenKept is how many users are remembered to have been told that their replies in a server are private.
const toldHiddenKept = 2000

// explainHidden tells a user, once, why nobody else saw a reply that was meant for the channel.
func (a *answer) explainHidden() {
	if !a.hidden {
		return
	}
	if told, _ := a.toldHidden.ContainsOrAdd(a.in.who(), struct{}{}); told {
		return
	}
	m := a.notice(noticeHidden).Message
	for _, cause := range a.in.hiddenCauses() {
		m.Content += " " + a.notice(cause).Content
	}
	if err := a.followUp(m, true); err != nil {
		a.log.Debug("a private reply was not explained", "error", err)
	}
}
