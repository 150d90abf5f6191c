package storage

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"mastermind/storage/internal/kv"
	"mastermind/storage/internal/kvtest"
	"mastermind/storage/internal/pgtest"
)

const someSeason = RankingID(uint64(SeasonRanking)<<periodBits | 7)

// anAccount is an ID from Discord's first eleven years.
func anAccount(random *rand.Rand) uint64 { return random.Uint64N(11 * 365 * 86_400_000 << 22) }

func sortedPlaces(standings map[uint64]Standing) (places []Place) {
	for i, s := range slices.SortedFunc(maps.Values(standings), func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Player, b.Player))
	}) {
		if places = append(places, Place{s, i + 1, i}); i > 0 && places[i-1].Score == s.Score {
			places[i].Rank = places[i-1].Rank
		}
	}
	return places
}

func wantPlaces(t *testing.T, r Ranking, want []Place) {
	t.Helper()
	const size = 7
	for position := 0; position <= len(want)+1; position++ {
		page := want[min(position, len(want)):min(position+size, len(want))]
		if got, total := r.Page(position, size); total != len(want) || !slices.Equal(got, page) {
			t.Errorf("Page(%d) = %v of %d, want %v of %d", position, got, total, page, len(want))
			return
		}
	}
	for _, place := range want {
		if got, _ := r.Find(place.Player); got != place {
			t.Errorf("Find = %v, want %v", got, place)
			return
		}
	}
}

func TestARankingAgreesWithASortedSlice(t *testing.T) {
	onEachEngine(t, func(t *testing.T, newLocation func(testing.TB) string) {
		s, random := openLocation(t, newLocation(t)), rand.New(rand.NewPCG(6, 1))
		ids := []uint64{1, 2, 1<<52 - 1, 1 << 52, math.MaxUint64}
		for range 30 {
			id := anAccount(random)
			ids = append(ids, id, id+1)
		}
		edges := []int{math.MinInt, -257, -256, -1, 0, 255, 256, math.MaxInt}
		model := map[uint64]Standing{}
		for round := range 12 {
			inScope(t, s, 1, func(tx *Tx) {
				r := tx.Ranking(someSeason)
				for range 40 {
					standing := Standing{ids[random.IntN(len(ids))], random.IntN(2<<round) - 1<<round, random.IntN(9)}
					tx.Ranking(someSeason + 1).Put(standing)
					switch random.IntN(6) {
					case 0:
						r.Delete(standing.Player)
						delete(model, standing.Player)
						continue
					case 1:
						standing.Score = edges[random.IntN(len(edges))]
					}
					r.Put(standing)
					model[standing.Player] = standing
				}
				wantPlaces(t, r, sortedPlaces(model))
			})
		}
		inScope(t, s, 1, func(tx *Tx) {
			for id := range model {
				tx.Ranking(someSeason).Delete(id)
			}
			for done := false; !done; {
				done = tx.Ranking(someSeason + 1).Clear(9)
			}
			if left := tx.keys(tx.scoped().first(0)); len(left) > 0 {
				t.Errorf("emptied rankings leave %x", left)
			}
		})
	})
}

func TestFindIsExactDeepInATie(t *testing.T) {
	inScope(t, openLocation(t, tempPath(t)), 1, func(tx *Tx) {
		r := tx.Ranking(someSeason)
		for player := range uint64(3000) {
			r.Put(Standing{Player: player + 1, Score: 1})
		}
		if got, _ := r.Find(2900); got.Rank != 1 || got.Position != 2899 {
			t.Errorf("Find = %+v", got)
		}
	})
}

func TestDamageShiftsNoRank(t *testing.T) {
	inScope(t, openLocation(t, tempPath(t)), 1, func(tx *Tx) {
		r, model := tx.Ranking(someSeason), map[uint64]Standing{}
		put := func(step int) {
			for i := range 30 {
				s := Standing{Player: uint64(i+1) << 50, Score: i % 7 * step}
				r.Put(s)
				model[s.Player] = s
			}
		}
		put(100)
		for _, k := range tx.keys(tx.scoped(tagRankIndex).first(0)) {
			damage(tx, k)
		}
		wantPlaces(t, r, sortedPlaces(model))
		put(200)
		want := sortedPlaces(model)
		wantPlaces(t, r, want)

		damage(tx, sortKeyOf(want[1].Standing).under(r.order()))
		if got, _ := r.Page(0, 30); !slices.Equal(got, want) {
			t.Errorf("with one line damaged, the page is %v", got)
		}
	})
}

// BenchmarkRanking reads the last page and the last player of 100,000, which cost the most.
func BenchmarkRanking(b *testing.B) {
	const size = 100_000
	for _, engine := range []struct {
		name     string
		location func(testing.TB) string
	}{{"bbolt", tempPath}, {"postgres", pgtest.URL}} {
		for _, shape := range []struct {
			name   string
			scores int
		}{{"one tie", 1}, {"many ties", 3000}, {"distinct", size}} {
			b.Run(engine.name+"/"+shape.name, func(b *testing.B) {
				s, err := Open(b.Context(), engine.location(b), nil)
				kvtest.Must(b, err)
				defer s.Close()
				last := fillRanking(b, s, size, shape.scores)
				read := func(name string, place func(Ranking) Place) {
					b.Run(name, func(b *testing.B) {
						for b.Loop() {
							kvtest.Must(b, s.View(b.Context(), 1, func(tx *Tx) error {
								if got := place(tx.Ranking(someSeason)); got != last {
									b.Errorf("got %v, want %v", got, last)
								}
								return nil
							}))
						}
					})
				}
				read("page", func(r Ranking) Place { places, _ := r.Page(size-10, 10); return places[9] })
				read("rank", func(r Ranking) Place { place, _ := r.Find(last.Player); return place })
			})
		}
	}
}

// memory gathers a ranking's records, which saves half a million round trips to PostgreSQL.
type memory struct {
	kv.Reader
	records map[string][]byte
}

func (m memory) Get(k []byte) ([]byte, error) { return m.records[string(k)], nil }
func (m memory) Put(k, value []byte) error    { m.records[string(k)] = value; return nil }
func (m memory) Delete(k []byte) error        { delete(m.records, string(k)); return nil }

func fillRanking(b *testing.B, s *Store, size, scores int) (last Place) {
	random, model, m := rand.New(rand.NewPCG(6, 2)), map[uint64]Standing{}, memory{records: map[string][]byte{}}
	r := (&Tx{scope: 1, reader: m, writer: m}).Ranking(someSeason)
	for i := range size {
		standing := Standing{Player: anAccount(random), Score: i % scores}
		r.Put(standing)
		model[standing.Player] = standing
	}
	for keys := range slices.Chunk(slices.Sorted(maps.Keys(m.records)), 10_000) {
		inScope(b, s, 1, func(tx *Tx) {
			for _, k := range keys {
				tx.fail(tx.writer.Put([]byte(k), m.records[k]))
			}
		})
	}
	return sortedPlaces(model)[size-1]
}
