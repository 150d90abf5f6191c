package e2e

import (
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"mastermind/bot/internal/action"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/chat"
	"mastermind/bot/internal/console"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/discordtest"
	"mastermind/bot/internal/feature/settings"
	"mastermind/bot/internal/rights"
	"mastermind/game"
	"mastermind/storage"
)

// The server's IDs. Those of its players and its game channels count up from the last two.
const (
	yearServer = 1<<59 + iota<<32
	yearResults
	yearModerator
	yearPlayers
	yearChannels
)

// yearTables is how many pairs play at once, so that they share commits.
const yearTables = 64

// newYearPlatform takes every post, and shows it to nobody.
func newYearPlatform() chat.Platform { return console.New(strings.NewReader(""), io.Discard, "") }

// yearPlayer is someone in a channel, with dice of their own.
type yearPlayer struct {
	*year
	id, channel uint64
	random      *rand.Rand
}

func (y *year) moderator() yearPlayer {
	return yearPlayer{year: y, id: yearModerator, channel: yearResults}
}

func (y *year) setUp() {
	manager := &core.Caller{Interaction: 1, Server: yearServer, Channel: yearResults, Player: yearModerator, Permissions: rights.ManageServer}
	classic := storage.Choice{Mode: game.Classic}
	bottest.Must(settings.Configure(y.b.Context(), y.App, manager, settings.Place{Channel: yearResults}, settings.Change{
		Results: new(uint64(yearResults)), Alerts: new(uint64(yearResults)), Default: classic, Daily: classic,
		Live: &storage.LiveLeaderboard{Channel: yearResults, Ranking: storage.SeasonRanking},
	}, ""))
	y.moderator().slash("event create", "name", "Weekly cup", "start", "saturday 0:00", "duration", "1d", "boards", "2", "repeat", "weekly")
}

// crowd is seven regulars in ten, and three who are in their first ten days. Those never come back.
func (y *year) crowd(day int, random *rand.Rand) []int {
	regulars, newcomers := random.Perm(y.players)[:y.players*7/10], random.Perm(y.players)[:y.players*3/10]
	for i := range newcomers {
		newcomers[i] += y.players + day*y.players/10
	}
	crowd := slices.Concat(regulars, newcomers)
	random.Shuffle(len(crowd), func(i, j int) { crowd[i], crowd[j] = crowd[j], crowd[i] })
	return crowd
}

// playDay has the crowd come in four waves. On a day of a report, the last wave's last pairs are measured, one at a time.
func (y *year) playDay(day int) {
	const waves, measured = 4, 40
	midnight, crowd := y.now().Truncate(bottest.Day), y.crowd(day, rand.New(rand.NewPCG(uint64(day), 0)))
	saturday := midnight.Weekday() == time.Saturday
	if saturday {
		y.event++
	}
	pair := func(i, table int) {
		player := func(i int) yearPlayer {
			return yearPlayer{y, yearPlayers + uint64(crowd[i]), yearChannels + uint64(table), rand.New(rand.NewPCG(uint64(day), uint64(i+1)))}
		}
		player(i).visit(player(i+1), saturday)
	}
	together := len(crowd)
	if day%yearPeriod == 0 {
		together -= measured
	}
	for wave := range waves {
		y.reach(midnight.Add(time.Duration(2+6*wave) * time.Hour))
		var tables sync.WaitGroup
		for table := range yearTables {
			tables.Go(func() {
				for i := 2 * (wave + waves*table); i < together; i += 2 * waves * yearTables {
					pair(i, table)
				}
			})
		}
		tables.Wait()
	}
	if together < len(crowd) {
		y.commands = map[string]yearCost{}
		for i := together; i < len(crowd); i += 2 {
			pair(i, 0)
		}
		y.lookAround(day)
	}
	y.reach(midnight.Add(bottest.Day))
}

// visit is a day of two friends, who each have a part in one game. On a Saturday, some enter the event too.
func (p yearPlayer) visit(friend yearPlayer, saturday bool) {
	both := []yearPlayer{p, friend}
	switch roll := p.random.IntN(100); {
	case roll < 20:
		friend.solve(p.slash("mastermind start"), true)
	case roll < 25:
		duel := action.IDArg(buttonOf(p.slash("duel", "opponent", strconv.FormatUint(friend.id, 10)), action.Accept))
		friend.press(action.Accept, duel)
		for _, one := range both {
			one.solve(one.press(action.Duel, duel), true)
		}
	default:
		p.playAlone()
		friend.playAlone()
	}
	for _, one := range both {
		if saturday && one.chance(20) {
			one.solve(one.press(action.Event, action.IDArg(p.event)), true)
			one.solve(one.press(action.Event, action.IDArg(p.event)), true)
		}
		if one.chance(5) {
			one.slash("leaderboard")
		}
	}
}

func (p yearPlayer) playAlone() {
	switch roll := p.random.IntN(100); {
	case roll < 75:
		p.solve(p.slash("daily"), !p.chance(5))
	case roll < 96:
		p.solve(p.slash("mastermind start", "private", "true"), true)
	default:
		p.solve(p.slash("puzzle"), p.chance(50))
	}
}

func (p yearPlayer) chance(percent int) bool { return p.random.IntN(100) < percent }

// solve makes up to two wrong guesses and then, unless the player wanders off, the right one.
func (p yearPlayer) solve(opened chat.Reply, finish bool) {
	id := buttonOf(opened, action.Type)
	var b storage.Board
	if err := p.store.View(p.b.Context(), yearServer, func(tx *storage.Tx) error { b, _ = tx.Boards().Get(id); return nil }); err != nil || b.ID == 0 {
		p.b.Errorf("no board (%v) in:\n%s", err, opened.Content)
		return
	}
	for _, code := range []game.Code{"RRYY", "RGOO"}[p.random.IntN(3):] {
		if code != b.Secret && b.Kind != storage.PuzzleBoard {
			p.press(action.Guess, action.IDArg(id), string(code))
		}
	}
	switch {
	case finish:
		p.press(action.Guess, action.IDArg(id), string(b.Secret))
	case b.Kind == storage.PuzzleBoard: // or it would be their next one too
		p.press(action.Stop, action.IDArg(id))
	}
}

// lookAround uses what is rarer and reads more, on a regular's long record.
func (y *year) lookAround(day int) {
	p, mo := yearPlayer{year: y, id: yearPlayers + uint64(day/yearPeriod), channel: yearResults}, y.moderator()
	player, event := strconv.FormatUint(p.id, 10), strconv.FormatUint(y.event, 10)
	for _, board := range []string{"season", "daily", "duels", "streaks", "events", "puzzles"} {
		p.slash("leaderboard", "board", board)
	}
	for _, command := range []string{"stats", "mastermind menu", "mastermind review", "mastermind privacy"} {
		p.slash(command)
	}
	for _, button := range []action.Action{action.Events, action.PastGames, action.Totals, action.Export} {
		p.press(button)
	}
	for _, command := range []string{"event list", "event log", "mastermind-setup", "mastermind-mod leaderboard", "mastermind-mod export-season"} {
		mo.slash(command)
	}
	for _, command := range []string{"event standings", "event export"} {
		mo.slash(command, "event", event)
	}
	mo.slash("mastermind-mod inspect", "player", player)
	mo.slash("mastermind-mod ban", "player", player, "reason", "Spam")
	mo.slash("mastermind-mod unban", "player", player)
	p.press(action.Erase, action.IDArg(p.id))
}

// buttonOf returns the first argument of a button, or 0.
func buttonOf(reply chat.Reply, want action.Action) uint64 {
	for _, button := range slices.Concat(reply.Rows...) {
		if id := action.Parse(button.ID); id.Action == want {
			return id.ID(0)
		}
	}
	return 0
}

func (p yearPlayer) slash(command string, options ...string) chat.Reply {
	req := chat.Request{Kind: chat.Slash, Command: command, Options: map[string]string{}, Users: map[uint64]chat.User{}, Members: map[uint64]chat.Member{}}
	for pair := range slices.Chunk(options, 2) {
		req.Options[pair[0]] = pair[1]
		if id, _ := strconv.ParseUint(pair[1], 10, 64); id >= yearPlayers {
			req.Users[id], req.Members[id] = yearUser(id), chat.Member{Permissions: discordtest.Member}
		}
	}
	return p.send("/"+command, req)
}

func (p yearPlayer) press(button action.Action, arguments ...string) chat.Reply {
	return p.send(string(button), chat.Request{Kind: chat.Press, CustomID: button.ID(arguments...), FromPrivate: true})
}

func yearUser(id uint64) chat.User {
	return chat.User{ID: id, Name: "Player " + strconv.FormatUint(id%1e6, 10)}
}

func (p yearPlayer) send(name string, req chat.Request) (reply chat.Reply) {
	req.ID, req.Guild, req.Channel, req.User = uint64(p.ids.Add(1)), yearServer, p.channel, yearUser(p.id)
	req.Locale, req.GuildLocale, req.Permissions, req.BotPermissions = "en-US", "en-US", discordtest.Member, discordtest.Member
	if p.id == yearModerator {
		req.Permissions |= rights.ManageServer
	}
	p.requests.Add(1)
	p.clock.Add(time.Hour.Milliseconds() / int64(p.players)) // a wave takes about two hours
	if handle := func() { reply = p.Router.Handle(p.b.Context(), req) }; p.commands == nil {
		handle()
	} else {
		keepDearest(p.commands, name, costOf(handle))
	}
	if reply.Outcome != chat.Done {
		p.b.Errorf("%s on %s: %s", name, p.now().Format(time.DateTime), reply.Content)
	}
	return reply
}
