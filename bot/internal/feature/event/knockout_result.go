package event

import (
	"slices"

	"mastermind/bot/internal/core"
	"mastermind/bot/internal/outbox"
	"mastermind/storage"
)

// resultsPerPost is how many matches fit a message's content, with the longest names.
const resultsPerPost = 10

// tellResult lets a player who has played, and gone away, know how their match ended. A crowd's results share their posts.
func (k *knockout) tellResult(player uint64) {
	var post storage.Post
	k.t.Try(func() { post, _ = k.t.Posts().Get(k.ResultsPost) })
	if post.Pings != nil && post.Attempts == 0 && post.Round == k.round() && len(post.Pings.Players) < resultsPerPost {
		post.Pings.Players = append(post.Pings.Players, player)
		k.t.Posts().Put(post.ID, post)
		return
	}
	post = postAbout(k.event, storage.MatchesPost)
	post.Round, post.Pings, post.Timer = k.round(), &storage.Pings{Players: []uint64{player}}, k.t.Now
	if core.Within(k.t, outbox.EditPause, k.ResultsDue) {
		post.Timer = k.ResultsDue.Add(outbox.EditPause)
	}
	k.t.Post(post)
	k.ResultsPost, k.ResultsDue = k.t.Settings().LastPost, post.Timer
}

// ReadResults reads such a post.
func ReadResults(t *core.Tx, p storage.Post) (news RoundNews, owed bool) {
	e, _ := t.Events().Get(p.Subject)
	k := knockoutOf(t, e)
	if p.Round > k.round() || p.Pings == nil {
		return news, false
	}
	news = RoundNews{Bracket: Bracket{Event: viewOf(t, e)}, Round: p.Round}
	names := map[uint64]string{}
	for _, m := range k.Rounds[p.Round-1] {
		told := slices.DeleteFunc(slices.Clone(p.Pings.Players), func(player uint64) bool {
			return k.seedOf(player) == 0 || !slices.Contains(m.Seeds[:], k.seedOf(player))
		})
		if m.Decided && len(told) > 0 { // a reinstatement may have reopened it
			news.Matches, news.Pings = append(news.Matches, k.matchView(m, names)), append(news.Pings, told...)
		}
	}
	return news, e.Stage == storage.Running && len(news.Matches) > 0
}
