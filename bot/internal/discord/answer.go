package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"mastermind/bot/internal/chat"
)

const (
	responseWindow = 3 * time.Second // Discord's, for the first response
	responseGrace  = time.Second     // for Discord's reply to a call that came just in time
	deferAfter     = 2 * time.Second // leaves time for the call and a retry
)

// answer is the one way out for the reply to an interaction.
type answer struct {
	*Dispatcher
	in *interaction

	deferral    int   // the type of the response that was sent to gain time; 0 if none
	deferralErr error // why that failed
	hidden      bool  // Discord made a public message private
}

// deferAnswer sends the first response that commits to the least. It fixes who sees the
// answer, so a placeholder is private. Filling one takes no follow-up, of which a crowd would soon
// run out, so only a button that nobody else sees goes without, or one whose message nothing else could update.
func (a *answer) deferAnswer() {
	switch {
	case a.in.Kind == chat.Autocomplete:
		a.deferral, a.deferralErr = respondChoices, a.offer(nil)
	case a.in.onOwnMessage(), a.in.Source != 0 && a.in.NoBot:
		a.deferral, a.deferralErr = respondUpdateLater, a.callback(encode(response[wireMessage]{Type: respondUpdateLater}))
	default:
		a.deferral, a.deferralErr = respondLater, a.callback(encode(response[wireMessage]{respondLater, wireMessage{Flags: flagEphemeral}}))
	}
}

// deferred reports whether Discord may be waiting for a later answer. Suggestions cannot come later.
func (a *answer) deferred() bool {
	return a.deferral != 0 && a.deferral != respondChoices && !refused(a.deferralErr)
}

func (a *answer) notice(id string) chat.Reply {
	return chat.Reply{Message: a.bot.Notice(a.in.Request, id).Message, Private: true}
}

func (a *answer) failure() chat.Reply {
	r := a.notice(noticeFailed)
	r.Outcome = chat.Failed
	return r
}

// deliver sends a reply or, where Discord would not take it, the nearest thing.
func (a *answer) deliver(r chat.Reply) Outcome {
	if r.Silent {
		a.withdraw()
		return Duplicate
	}
	r = fit(r, a.in)
	if err := check(r, a.in.Kind); err != nil {
		a.log.Error("a reply breaks Discord's limits", "command", a.in.Command, "error", err)
		r = a.failure()
	}
	if r.Modal != nil && a.deferral != 0 {
		r = a.notice(noticeBusy) // a modal can only be the first response
	}
	err := a.send(r)
	if r.Update && (hasCode(err, codeUnknownMessage) || hasCode(err, codeArchived)) { // a new message reopens a thread
		r.Update = false
		err = a.send(r)
	}
	if !r.Private && (errors.Is(err, chat.ErrBlocked) || hasCode(err, codeLocked) || a.deferral != 0 && limited(err)) {
		// The move has counted, so its player should see it, even if the channel may not.
		r.Update, r.Private = false, true
		err = a.send(r)
	}
	if hasStatus(err, http.StatusBadRequest) && !hasCode(err, codeAcknowledged) || hasStatus(err, http.StatusRequestEntityTooLarge) {
		a.log.Error("Discord rejected a reply", "command", a.in.Command, "error", err)
		r = a.failure()
		err = a.send(r)
	}
	if err == nil {
		a.redrawPressed(r.Pressed)
		if r.Public != nil {
			err = a.followUp(*r.Public, false)
		}
		if r.Below != nil { // the player can go on even if the channel was not told
			err = errors.Join(err, a.followUp(*r.Below, true))
		}
	}
	if err != nil {
		if a.lostLines.allows() {
			a.log.Warn("an answer was lost", "command", a.in.Command, "error", err)
		}
		return Lost
	}
	a.explainHidden()
	return outcomeOf(r)
}

func (a *answer) send(r chat.Reply) error {
	if r.Update {
		a.collapser.forget(a.in)
	}
	switch {
	case a.deferralErr != nil && !transient(a.deferralErr), a.deferral == respondChoices:
		return a.deferralErr
	case a.deferral != 0:
		return a.sendLate(r) // even after a transient error, the deferral may have arrived
	case a.in.Kind == chat.Autocomplete:
		return a.offer(r.Choices)
	case r.Modal != nil:
		return a.respond(encode(response[wireModal]{respondModal, newModal(*r.Modal)}), r.Public)
	}
	first, message := response[wireMessage]{Type: respondMessage}, uint64(0)
	if r.Update {
		first.Type, first.Data, message = respondUpdate, replacement(r.Message), a.in.Source
	} else {
		first.Data = newMessage(r.Message, r.Private)
	}
	var err error
	if b := encode(first, r.Files...); !r.Private && !r.Update && a.in.mayBeHidden() {
		var data []byte
		data, err = a.callbackWith("?with_response=true", b)
		a.hidden = hiddenResponse(data)
	} else {
		err = a.respond(b, cmp.Or(r.Public, r.Below))
	}
	if err == nil { // a hidden board must not shrink for another player's, which its reader never sees
		a.collapser.note(a.in, r.Collapse, r.Private || a.hidden, message)
		a.noteDrawn(r)
	}
	return err
}

// sendLate sends a reply after a deferral.
func (a *answer) sendLate(r chat.Reply) error {
	message := uint64(0)
	switch {
	case a.deferral == respondUpdateLater && r.Update:
		message = a.in.Source
	case a.deferral == respondUpdateLater:
		if err := a.followUp(r.Message, r.Private); !r.Private || !a.in.onOwnMessage() || !limited(err) {
			return err
		}
		message, r.Update = a.in.Source, true // it is better seen in place of the pressed message than not at all
	case r.Update && a.client.Edit(a.ctx, a.in.Channel, a.in.Source, r.Message) == nil:
		a.withdraw()
		return nil
	case !r.Private:
		// Until it is resolved, the private placeholder would swallow a follow-up.
		if err := a.edit(a.notice(noticePosted).Message); err != nil && !hasCode(err, codeUnknownMessage) {
			return err
		}
		return a.followUp(r.Message, false)
	}
	err := a.edit(r.Message)
	if err == nil {
		a.collapser.note(a.in, r.Collapse, r.Private, message)
		a.noteDrawn(r)
	}
	return err
}

func (a *answer) offer(choices []chat.Choice) error {
	return a.respond(encode(response[wireChoices]{respondChoices, wireChoices{newChoices(choices)}}), nil)
}

// respond sends the first response. An HTTP response cannot carry files, and does
// not tell when a follow-up may be sent.
func (a *answer) respond(b body, followUp *chat.Message) error {
	if a.in.inline != nil && b.contentType == jsonType && followUp == nil {
		a.in.release(b.data)
		return nil
	}
	return a.callback(b)
}

func (a *answer) callback(b body) error {
	_, err := a.callbackWith("", b)
	return err
}

func (a *answer) callbackWith(query string, b body) ([]byte, error) {
	path := "/interactions/" + formatID(a.in.ID) + "/" + a.in.token + "/callback" + query
	data, err := a.client.do(a.ctx, a.in.arrived.Add(a.window()+responseGrace), call{method: http.MethodPost, path: path, body: b, byToken: true})
	if err == nil {
		a.in.release(nil)
	}
	return data, err
}

func (a *answer) webhook(method, path string, b body) ([]byte, error) {
	return a.client.do(a.ctx, time.Now().Add(callTimeout), call{method: method, path: path, body: b, byToken: true})
}

func (a *answer) edit(m chat.Message) error {
	_, err := a.webhook(http.MethodPatch, a.in.messagePath(original), encode(replacement(m), m.Files...))
	return err
}

func (a *answer) followUp(m chat.Message, private bool) error {
	data, err := a.webhook(http.MethodPost, a.in.path(), encode(newMessage(m, private), m.Files...))
	if err != nil {
		return err
	}
	var sent sentMessage
	if json.Unmarshal(data, &sent) == nil && sent.ID != 0 {
		a.hidden = a.hidden || !private && sent.private() && a.in.mayBeHidden()
		a.collapser.note(a.in, m.Collapse, private || sent.private(), sent.ID)
	}
	return nil
}

// withdraw removes a placeholder that nothing will fill.
func (a *answer) withdraw() {
	if a.deferral != respondLater || a.deferralErr != nil {
		return
	}
	if _, err := a.webhook(http.MethodDelete, a.in.messagePath(original), body{}); err != nil {
		a.log.Debug("a placeholder stays", "error", err)
	}
}

func check(r chat.Reply, kind chat.Kind) error {
	var err error
	if r.Public != nil {
		err = r.Public.Check()
	}
	if r.Below != nil {
		err = cmp.Or(err, r.Below.Check())
	}
	switch {
	case kind == chat.Autocomplete:
		return chat.CheckChoices(r.Choices)
	case r.Modal != nil && kind == chat.Submit:
		return errors.New("a modal cannot answer a modal")
	case r.Modal != nil:
		return cmp.Or(err, r.Modal.Check())
	default:
		return cmp.Or(err, r.Check())
	}
}

// fit adapts a reply to where it goes. Afterwards Private is the truth about who sees it.
func fit(r chat.Reply, in *interaction) chat.Reply {
	if r.Update {
		r.Private = r.Private || in.FromPrivate
		// A private answer must not land on a public message.
		r.Update = in.Source != 0 && r.Private == in.FromPrivate
	}
	return r
}
