package app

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

	"mastermind/storage"
)

var (
	walkEntrants = flag.Int("entrants", 300, "how many players TestWalksMakeFewRoundTrips has")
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
	admin := must(pgx.Connect(ctx, server))
	must(admin.Exec(ctx, "CREATE SCHEMA "+schema))
	listener, n := must(net.Listen("tcp", "127.0.0.1:0")), &network{}
	t.Cleanup(func() {
		listener.Close()
		must(admin.Exec(ctx, "DROP SCHEMA "+schema+" CASCADE"))
		admin.Close(ctx)
	})
	protocol, address := pgconn.NetworkAddress(admin.Config().Host, admin.Config().Port)
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go n.relay(client, must(net.Dial(protocol, address)))
		}
	}()
	u := must(url.Parse(server))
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
func (r *rig) fillEvent(mo user, players int) Event {
	e := must(r.CreateEvent(r.ctx, mo(), Plan{Name: "Cup", Length: time.Hour, Boards: boardsEntered}))
	r.pass(0)
	for first := 0; first < players; first += 50 {
		r.change(func(t *txn) {
			stored, _ := t.Events().Get(e.ID)
			for i := first; i < min(first+50, players); i++ {
				player := Person{ID: uint64(firstEntrant + i), Name: fmt.Sprint("Player ", i)}
				var entrant storage.Entrant
				for round := 1; round <= boardsEntered; round++ {
					id := t.storeSolved(player, stored, round)
					entrant.Run.Results = append(entrant.Run.Results, storage.Result{Board: id, Guesses: 1, Score: 1000 + 10*i, Solved: true, Round: round})
				}
				t.addMember(player, nil)
				t.Entrants(e.ID).Put(player.ID, entrant)
				t.Ranking(storage.EventRanking.Of(e.ID)).Put(t.standing(stored, player.ID, entrant))
				t.Ranking(t.seasonRanking(t.season())).Put(storage.Standing{Player: player.ID, Score: players - i})
			}
		})
	}
	return e
}

func (t *txn) storeSolved(player Person, e storage.Event, round int) (id uint64) {
	id = newID()
	moves := []storage.Move{{Guess: "CDAT", At: t.now}} // which leaves no choice to judge, so that only the reading takes time
	t.Boards().Put(id, storage.Board{
		ID: id, Kind: storage.EventBoard, Rules: e.Plan.Rules, Secret: "CDAT", Moves: moves, Owner: player.ID, Contest: e.ID, Round: round,
		Players: []storage.Player{{ID: player.ID, Season: int(t.season())}}, Started: t.now, Ended: t.now,
	})
	t.Plays(player.ID).Put(id, struct{}{})
	return id
}

func TestWalksMakeFewRoundTrips(t *testing.T) {
	url, network := throughNetwork(t)
	r := newRig(t)
	r.store = must(storage.Open(r.ctx, url, nil))
	t.Cleanup(func() { r.store.Close() })
	mo, ada, players := r.moderator(), r.member("Ada"), *walkEntrants
	e := r.fillEvent(mo, players)
	const games, events, bans, seeds = 300, 100, 100, 256
	cup := must(r.CreateEvent(r.ctx, mo(), Plan{Name: "Knockout", Length: time.Hour, Format: Knockout}))
	for range seeds {
		must(r.JoinEvent(r.ctx, r.member("Seed")(), cup.ID))
	}
	r.pass(20 * time.Minute)
	r.change(func(t *txn) {
		stored, _ := t.Events().Get(e.ID)
		t.addMember(Person{ID: ada().Player, Name: "Ada"}, nil)
		for range games {
			t.storeSolved(Person{ID: ada().Player}, stored, 1)
		}
		for id := range uint64(events) {
			t.Events().Put(100+id, storage.Event{ID: 100 + id, Plan: stored.Plan, Stage: storage.Finished})
			t.Entrants(100+id).Put(ada().Player, storage.Entrant{})
		}
		for id := range uint64(bans) {
			t.Bans().Put(100+id, storage.Ban{At: t.now})
		}
	})
	season := must(r.SeasonTable(r.ctx, mo(), SeasonTool{})).Season
	judged := func(evidence map[uint64]Evidence, err error) (boards int, _ error) {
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
			entries, err := r.Entries(r.ctx, mo(), e)
			return len(entries), err
		}},
		{"a knockout's entries", seeds, 15, func() (int, error) {
			entries, err := r.Entries(r.ctx, mo(), cup)
			return len(entries), err
		}},
		{"a bracket", seeds / 2, 20, func() (int, error) {
			b, err := r.Bracket(r.ctx, mo(), cup.ID)
			return len(b.Rounds[0]), err
		}},
		{"an event's evidence", JudgedPlaces * boardsEntered, 20, func() (int, error) { return judged(r.EventEvidence(r.ctx, mo(), e.ID)) }},
		{"standings", PageSize * boardsEntered, 25, func() (int, error) {
			s, err := r.Standings(r.ctx, mo(), e.ID, 0)
			return judged(s.Evidence, err)
		}},
		{"a season's table", players, 25 + players/100, func() (int, error) {
			table, err := r.SeasonTable(r.ctx, mo(), SeasonTool{})
			return len(table.Lines), err
		}},
		{"a season's evidence", JudgedPlaces * boardsEntered, 2 * JudgedPlaces, func() (int, error) { return judged(r.SeasonEvidence(r.ctx, mo(), season)) }},
		{"an inspection", JudgedBoards, 40, func() (int, error) {
			in, err := r.Inspect(r.ctx, mo(), Person{ID: ada().Player})
			return in.Evidence[EventsRanking].Boards, err
		}},
		{"the bans", bans / PageSize, 15, func() (int, error) {
			list, err := r.Bans(r.ctx, mo(), 0)
			return list.Pages, err
		}},
		{"a player's export", games + events, 70, func() (n int, _ error) {
			export, err := r.Export(r.ctx, ada(), true)
			for _, place := range export.Places {
				n += len(place.Games) + len(place.Events)
			}
			return n, err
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
