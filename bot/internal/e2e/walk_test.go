package e2e

import (
	"context"
	"crypto/rand"
	"flag"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/event"
	"mastermind/bot/internal/feature/moderation"
	"mastermind/bot/internal/judge"
	"mastermind/bot/internal/rank"
	"mastermind/bot/internal/ui"
	"mastermind/storage"
)

var (
	walkEntrants = flag.Int("walkers", 300, "how many players TestWalksMakeFewRoundTrips has")
	walkLatency  = flag.Duration("latency", 0, "what each of its round trips to PostgreSQL takes")
)

// network stands on loopback between a store and PostgreSQL. It counts round trips, and can slow them.
type network struct {
	trips, latency atomic.Int64
}

// throughNetwork returns the URL of an empty schema in TEST_DATABASE, behind a network.
func throughNetwork(t *testing.T) (string, *network) {
	server, schema := os.Getenv("TEST_DATABASE"), "test_"+strings.ToLower(rand.Text())
	if server == "" && os.Getenv("REQUIRE_POSTGRES") != "1" {
		t.Skip("needs PostgreSQL: set TEST_DATABASE to the URL of a database in which this user may create schemas")
	}
	ctx := context.WithoutCancel(t.Context())
	admin := bottest.Must(pgx.Connect(ctx, server))
	bottest.Must(admin.Exec(ctx, "CREATE SCHEMA "+schema))
	listener, n := bottest.Must(net.Listen("tcp", "127.0.0.1:0")), &network{}
	t.Cleanup(func() {
		listener.Close()
		bottest.Must(admin.Exec(ctx, "DROP SCHEMA "+schema+" CASCADE"))
		admin.Close(ctx)
	})
	protocol, address := pgconn.NetworkAddress(admin.Config().Host, admin.Config().Port)
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go n.relay(client, bottest.Must(net.Dial(protocol, address)))
		}
	}()
	u := bottest.Must(url.Parse(server))
	u.Host, u.RawQuery = listener.Addr().String(), "sslmode=disable&pool_max_conns=1&search_path="+schema
	return u.String(), n
}

func (n *network) relay(client, server net.Conn) {
	defer server.Close()
	go func() {
		defer client.Close()
		_, _ = io.Copy(client, server) // either side may hang up
	}()
	buffer := make([]byte, 1<<20)
	for size, err := client.Read(buffer); err == nil; size, err = client.Read(buffer) {
		if strings.HasSuffix(string(buffer[:size]), "S\x00\x00\x00\x04") || buffer[0] == 'Q' { // a Sync or a query awaits an answer
			n.trips.Add(1)
			time.Sleep(time.Duration(n.latency.Load()))
		}
		_, _ = server.Write(buffer[:size]) // the next read notices a lost server
	}
}

const (
	firstEntrant  = 1_000_000
	boardsEntered = 5
)

// fillEvent stores a solo event in which so many players have solved every board, and ranks them in the season too.
func fillEvent(r *bottest.Rig, mo bottest.Actor, players int) event.Event {
	e := bottest.Must(event.Create(r.Ctx, r.App, mo(), event.Plan{Name: "Cup", Length: time.Hour, Boards: boardsEntered}))
	r.Pass(0)
	for first := 0; first < players; first += 50 {
		r.Change(func(t *core.Tx) {
			stored, _ := t.Events().Get(e.ID)
			for i := first; i < min(first+50, players); i++ {
				player := core.Person{ID: uint64(firstEntrant + i), Name: fmt.Sprint("Player ", i)}
				var entrant storage.Entrant
				for round := 1; round <= boardsEntered; round++ {
					id := storeSolved(t, player, stored, round)
					entrant.Run.Results = append(entrant.Run.Results, storage.Result{Board: id, Guesses: 1, Score: 1000 + 10*i, Solved: true, Round: round})
				}
				core.AddMember(t, player, nil)
				t.Entrants(e.ID).Put(player.ID, entrant)
				t.Ranking(storage.EventRanking.Of(e.ID)).Put(storage.Standing{Player: player.ID, Score: -board.Total(entrant.Run, stored.Plan.Rules, boardsEntered, false), Count: boardsEntered})
				t.Ranking(rank.SeasonID(t, t.Season())).Put(storage.Standing{Player: player.ID, Score: players - i})
			}
		})
	}
	return e
}

func storeSolved(t *core.Tx, player core.Person, e storage.Event, round int) (id uint64) {
	id = core.NewID()
	moves := []storage.Move{{Guess: "CDAT", At: t.Now}} // which leaves no choice to judge, so that only the reading takes time
	t.Boards().Put(id, storage.Board{
		ID: id, Kind: storage.EventBoard, Rules: e.Plan.Rules, Secret: "CDAT", Moves: moves, Owner: player.ID, Contest: e.ID, Round: round,
		Players: []storage.Player{{ID: player.ID, Season: int(t.Season())}}, Started: t.Now, Ended: t.Now,
	})
	t.Plays(player.ID).Put(id, struct{}{})
	return id
}

func TestWalksMakeFewRoundTrips(t *testing.T) {
	url, network := throughNetwork(t)
	r := bottest.NewRigAt(t, url)
	mo, ada, players := r.Moderator(), r.Member("Ada"), *walkEntrants
	e := fillEvent(r, mo, players)
	const games, events, bans, seeds = 300, 100, 100, 256
	cup := bottest.Must(event.Create(r.Ctx, r.App, mo(), event.Plan{Name: "Knockout", Length: time.Hour, Format: event.Knockout}))
	for range seeds {
		bottest.Must(event.Join(r.Ctx, r.App, r.Member("Seed")(), cup.ID))
	}
	r.Pass(20 * time.Minute)
	r.Change(func(t *core.Tx) {
		stored, _ := t.Events().Get(e.ID)
		core.AddMember(t, core.Person{ID: ada().Player, Name: "Ada"}, nil)
		for range games {
			storeSolved(t, core.Person{ID: ada().Player}, stored, 1)
		}
		for id := range uint64(events) {
			t.Events().Put(100+id, storage.Event{ID: 100 + id, Plan: stored.Plan, Stage: storage.Finished})
			t.Entrants(100+id).Put(ada().Player, storage.Entrant{})
		}
		for id := range uint64(bans) {
			t.Bans().Put(100+id, storage.Ban{At: t.Now})
		}
	})
	season := bottest.Must(moderation.GetSeasonTable(r.Ctx, r.App, mo(), false)).Season
	judged := func(evidence map[uint64]judge.Evidence, err error) (boards int, _ error) {
		for _, e := range evidence {
			boards += e.Boards
		}
		return boards, err
	}

	network.latency.Store(int64(*walkLatency))
	for _, walk := range []struct {
		name       string
		want, most int
		count      func() (int, error)
	}{
		{"an event's entries", players, 12 + players/200, func() (int, error) {
			entries, err := event.Entries(r.Ctx, r.App, mo(), e)
			return len(entries), err
		}},
		{"a knockout's entries", seeds, 15, func() (int, error) {
			entries, err := event.Entries(r.Ctx, r.App, mo(), cup)
			return len(entries), err
		}},
		{"a bracket", seeds / 2, 20, func() (int, error) {
			b, err := event.GetBracket(r.Ctx, r.App, mo(), cup.ID)
			return len(b.Rounds[0]), err
		}},
		{"an event's evidence", judge.Places * boardsEntered, 20, func() (int, error) { return judged(event.Evidence(r.Ctx, r.App, mo(), e.ID)) }},
		{"standings", ui.PageSize * boardsEntered, 25, func() (int, error) {
			s, err := event.GetStandings(r.Ctx, r.App, mo(), e.ID, 0)
			return judged(s.Evidence, err)
		}},
		{"a season's table", players, 25 + players/100, func() (int, error) {
			table, err := moderation.GetSeasonTable(r.Ctx, r.App, mo(), false)
			return len(table.Lines), err
		}},
		{"a season's evidence", judge.Places * boardsEntered, 2 * judge.Places, func() (int, error) { return judged(moderation.SeasonEvidence(r.Ctx, r.App, mo(), season)) }},
		{"an inspection", judge.Boards, 40, func() (int, error) {
			in, err := moderation.Inspect(r.Ctx, r.App, mo(), core.Person{ID: ada().Player})
			return in.Evidence[storage.EventsRanking].Boards, err
		}},
		{"the bans", bans / ui.PageSize, 15, func() (int, error) {
			list, err := moderation.ListBans(r.Ctx, r.App, mo(), 0)
			return list.Pages, err
		}},
		{"a player's export", games + events, 70, func() (n int, _ error) {
			for _, place := range r.Export(ada).Places {
				n += len(place.Games) + len(place.Events)
			}
			return n, nil
		}},
	} {
		before, began := network.trips.Load(), time.Now()
		got, err := walk.count()
		trips := int(network.trips.Load() - before)
		t.Logf("%s: %d round trips in %v", walk.name, trips, time.Since(began).Round(time.Millisecond))
		if err != nil || got != walk.want || trips > walk.most {
			t.Errorf("%s: got %d in %d round trips (%v), want %d in %d", walk.name, got, trips, err, walk.want, walk.most)
		}
	}
}
