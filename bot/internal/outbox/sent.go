package app

import (
	"slices"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// A post that names players is remembered for as long as its subject is kept, so that it can be drawn again without them.

// sentPostCheck is how often a remembered post is checked for having outlived its subject.
const sentPostCheck = 7 * day

// named lists the players whose names or mentions a post holds. An event's own messages follow its records anyway.
func (p *Post) named() []uint64 {
	players := slices.Clone(p.Pings.Players)
	add := func(player uint64, name string) {
		if player != 0 && name != "" {
			players = append(players, player)
		}
	}
	switch p.Kind {
	case DailyPost, SeasonPost:
		for _, line := range slices.Concat(p.Leaderboard.Lines, p.Recap.AlsoPlayed) {
			add(line.Player, line.Name)
		}
	case DuelPost:
		for _, side := range p.Duel.Sides {
			add(side.Player, side.Name)
		}
	case RoundPost, EndingPost:
		add(p.Board.Owner, p.Board.OwnerName)
		for _, player := range p.Board.Players {
			add(player.ID, player.Name)
		}
	case PairingsPost, TiePost:
		for _, m := range p.Bracket.Rounds[0] { // its picture can show any of them
			for _, seat := range m.Seats {
				add(seat.Player, seat.Name)
			}
		}
	}
	slices.Sort(players)
	return slices.Compact(players)
}

// rememberSent notes whom a message names now.
func (t *txn) rememberSent(post *Post, message uint64) {
	from := post.stored
	sent := storage.Post{
		Kind: from.Kind, Subject: from.Subject, Channel: from.Channel, Message: message,
		Pings: from.Pings, Round: from.Round, Seed: from.Seed, Streak: from.Streak, Named: post.named(),
	}
	switch {
	case post.Redraws:
	case post.Kind == SeasonPost: // a season is kept for good, and can be corrected
		t.openSeason(league.Season(from.Subject)).Message = message
		t.saveSettings()
	case len(sent.Named) == 0:
		return
	default:
		t.schedule(t.now.Add(sentPostCheck), storage.DropSentPost, message)
	}
	// Someone may have been erased while it was on its way, and a message that was only found may be older still.
	if forget(&sent, t.erased) || from.Doubtful != 0 {
		t.sync(storage.SentPostEdit, message, standingsPause)
	}
	t.SentPosts().Put(message, sent)
}

// closeOffer has an accepted offer redrawn, and remembers it in place of the result that a cancelled duel never posts.
func (t *txn) closeOffer(duel storage.Duel) {
	if duel.Offer == 0 {
		return
	}
	t.SentPosts().Put(duel.Offer, storage.Post{
		Kind: storage.DuelPost, Subject: duel.ID, Channel: duel.Channel, Message: duel.Offer,
		Named: []uint64{duel.Sides[0].Player, duel.Sides[1].Player},
	})
	t.schedule(t.now.Add(sentPostCheck), storage.DropSentPost, duel.Offer)
	t.sync(storage.SentPostEdit, duel.Offer, 0)
}

// forget takes players off a post, and reports whether it had named any of them.
func forget(p *storage.Post, gone func(player uint64) bool) (named bool) {
	if p.Pings != nil {
		p.Pings = &storage.Pings{Role: p.Pings.Role, Players: slices.DeleteFunc(slices.Clone(p.Pings.Players), gone)}
	}
	before := len(p.Named)
	p.Named = slices.DeleteFunc(p.Named, gone)
	return len(p.Named) < before
}

func (e *eraser) isErased(player uint64) bool { return player == e.player }

func pings(p storage.Post, player uint64) bool {
	return p.Pings != nil && slices.Contains(p.Pings.Players, player)
}

func (e *eraser) fromSentPost(message uint64, p storage.Post) {
	if pinged := pings(p, e.player); forget(&p, e.isErased) || pinged {
		e.SentPosts().Put(message, p)
		e.sync(storage.SentPostEdit, message, 0)
	}
}

func (e *eraser) fromPings(id uint64, p storage.Post) {
	if pings(p, e.player) {
		forget(&p, e.isErased)
		e.Posts().Put(id, p)
	}
}

// redrawView is a sent post as it would be worded now.
func (t *txn) redrawView(edit storage.Post) (post *Post, owed bool) {
	sent, found := t.SentPosts().Get(edit.Subject)
	if !found || !t.keepsSubject(sent) {
		return nil, false
	}
	post, _ = t.postView(sent)
	post.ID, post.Message, post.Redraws = edit.ID, sent.Message, true
	return post, true
}

func (t *txn) keepsSubject(sent storage.Post) (kept bool) {
	switch sent.Kind {
	case storage.SeasonPost:
		return true
	case storage.DailyPost, storage.RecapPing:
		_, players := t.Ranking(storage.DailyRanking.Of(sent.Subject)).Page(0, 0)
		return players > 0
	case storage.DuelPost:
		_, kept = t.Duels().Get(sent.Subject)
	case storage.RoundPost, storage.EndingPost:
		_, kept = t.board(sent.Subject)
	default:
		e, found := t.Events().Get(sent.Subject)
		kept = found && (live(e) || t.now < e.Timer) // later, it is being deleted
	}
	return kept
}

func (t *txn) onSentPostTimer(message uint64) error {
	if sent, found := t.SentPosts().Get(message); found && t.keepsSubject(sent) {
		t.schedule(t.now.Add(sentPostCheck), storage.DropSentPost, message)
	} else {
		t.SentPosts().Delete(message)
	}
	return nil
}
