package outbox

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/storage"
)

// A post that names players is remembered for as long as its subject is kept, so that it can be drawn again without them.

// sentPostCheck is how often a remembered post is checked for having outlived its subject.
const sentPostCheck = 7 * core.Day

// rememberSent notes whom a message names now.
func rememberSent(t *core.Tx, post *Post, message uint64) {
	from := post.Stored
	sent := storage.Post{
		Kind: from.Kind, Subject: from.Subject, Channel: from.Channel, Message: message,
		Pings: from.Pings, Round: from.Round, Seed: from.Seed, Streak: from.Streak,
		Named: slices.Compact(slices.Sorted(slices.Values(post.payload.Named))),
	}
	// Someone may have been erased while it was on its way, and a message that was only found may be older still.
	if Forget(&sent, t.IsErased) || from.Doubtful != 0 {
		t.Sync(storage.SentPostEdit, message, EditPause)
	}
	t.SentPosts().Put(message, sent)
}

// Redraw remembers a message that was no post, such as an answer to a command, as if it had been one, and has it redrawn.
func Redraw(t *core.Tx, sent storage.Post) {
	t.SentPosts().Put(sent.Message, sent)
	t.Schedule(t.Now.Add(sentPostCheck), storage.DropSentPost, sent.Message)
	t.Sync(storage.SentPostEdit, sent.Message, 0)
}

// AppendNamed adds a player to a Payload's Named, unless they have been erased.
func AppendNamed(named []uint64, player uint64, name string) []uint64 {
	if player == 0 || name == "" {
		return named
	}
	return append(named, player)
}

// Forget takes players off a post, and reports whether it had named any of them.
func Forget(p *storage.Post, gone func(player uint64) bool) (named bool) {
	if p.Pings != nil {
		p.Pings = &storage.Pings{Role: p.Pings.Role, Players: slices.DeleteFunc(slices.Clone(p.Pings.Players), gone)}
	}
	before := len(p.Named)
	p.Named = slices.DeleteFunc(p.Named, gone)
	return len(p.Named) < before
}

// readRedraw is a sent post as it would be worded now.
func (k Kinds) readRedraw(t *core.Tx, edit storage.Post) (post *Post, owed bool) {
	sent, found := t.SentPosts().Get(edit.Subject)
	if !found || !k.keepsSubject(t, sent) {
		return nil, false
	}
	if post, _ = k.read(t, sent); post == nil || post.payload.Send == nil {
		return nil, false
	}
	post.ID, post.Redraws = edit.ID, sent.Message
	return post, true
}

// keepsSubject leaves a kind that only a later version knows to that version.
func (k Kinds) keepsSubject(t *core.Tx, sent storage.Post) bool {
	kept := k[sent.Kind].Kept
	return kept == nil || kept(t, sent)
}

// DropSent is the work of a timer that forgets a sent post once its subject is gone.
func (k Kinds) DropSent(t *core.Tx, message uint64) error {
	if sent, found := t.SentPosts().Get(message); found && k.keepsSubject(t, sent) {
		t.Schedule(t.Now.Add(sentPostCheck), storage.DropSentPost, message)
	} else {
		t.SentPosts().Delete(message)
	}
	return nil
}
