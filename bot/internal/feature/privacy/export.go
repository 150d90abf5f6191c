package privacy

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"mastermind/bot/internal/board"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/league"
	"mastermind/bot/internal/rank"
	"mastermind/storage"
)

// maxExportGuesses keeps an export within an attachment's size.
const maxExportGuesses = 50_000

// Export is what is stored about a player, as it is exported. It holds no running game's secret.
type Export struct {
	Player       uint64    `json:"player,string"`
	WordsOnly    bool      `json:"words_only"`
	BoardLetters bool      `json:"always_board_letters"`
	Locale       string    `json:"direct_message_language,omitempty"`
	NoChallenges bool      `json:"refuses_challenges"`
	LastErased   time.Time `json:"last_erased,omitzero"`
	Places       []Place   `json:"places"`
	// Games counts them all, though an export of more than maxExportGuesses leaves some out.
	Games    int `json:"games_stored"`
	Exported int `json:"games_in_this_file"`
}

// Place is a player's data in one server or group chat, or in their direct messages.
type Place struct {
	Server, GroupChat uint64
	parts             []part
}

// part is one key of a Place's JSON.
type part struct {
	key   string
	value any
}

// MarshalJSON keeps the parts in their order, and leaves out those that hold nothing.
func (p Place) MarshalJSON() ([]byte, error) {
	var members []string
	if p.Server != 0 {
		members = append(members, fmt.Sprintf(`"server":"%d"`, p.Server))
	} else if p.GroupChat != 0 {
		members = append(members, fmt.Sprintf(`"group_chat":"%d"`, p.GroupChat))
	}
	for _, part := range p.parts {
		if value, err := json.Marshal(part.value); err != nil {
			return nil, err
		} else if string(value) != "null" {
			members = append(members, fmt.Sprintf("%q:%s", part.key, value))
		}
	}
	return []byte("{" + strings.Join(members, ",") + "}"), nil
}

// Gather reads what is stored about the caller, everywhere. Unless it is to be whole, it only counts the games.
func Gather(ctx context.Context, a *core.App, c *core.Caller, whole bool) (Export, error) {
	var erased storage.Instant
	scopes, err := core.View(ctx, a, c, func(t *core.Tx) ([]uint64, error) {
		erased, _ = t.Erased().Get(storage.HashPlayer(c.Player))
		return core.ScopesOf(t, c.Player), nil
	})
	if err != nil {
		return Export{}, err
	}
	export := Export{Player: c.Player, WordsOnly: c.Profile.WordsOnly, BoardLetters: c.Profile.BoardLetters, NoChallenges: c.Profile.NoChallenges, Locale: c.Profile.DirectLocale}
	export.LastErased = core.TimeOf(erased)
	room := 0
	if whole {
		room = maxExportGuesses
	}
	for _, scope := range scopes {
		place, known, err := exportScope(ctx, a, scope, c.Player, whole)
		if err != nil {
			return Export{}, err
		}
		var games []ExportGame
		plays := func(t *core.Tx) storage.Set { return t.Plays(c.Player) }
		expect := func(t *core.Tx, id uint64) {
			if room > 0 {
				t.Boards().Expect(id)
			}
		}
		err = core.ReadAhead(ctx, a, scope, plays, expect, func(t *core.Tx, id uint64, _ struct{}) {
			export.Games++
			if room <= 0 {
				return
			}
			if b, found := board.LoadIfIntact(t, id); found {
				games = append(games, exportGame(b, c.Player))
				export.Exported++
				room -= 10 + len(b.Moves) // a game takes the room of ten guesses
			}
		})
		if err != nil {
			return Export{}, err
		}
		place.parts = append(place.parts, part{"games", games})
		if known || scope != c.Player { // a server without a member record is still being erased
			export.Places = append(export.Places, place)
		}
	}
	return export, nil
}

func exportScope(ctx context.Context, a *core.App, scope, player uint64, whole bool) (place Place, known bool, err error) {
	err = a.ViewScope(ctx, scope, func(t *core.Tx) error {
		if t.RawSettings.GroupChat {
			place.GroupChat = scope
		} else if scope != player {
			place.Server = scope
		}
		var member storage.Member
		if member, known = t.Members().Get(player); known && whole {
			place.parts = []part{{"member", exportMember(t, member)}, {"ban", exportBan(t, player)}}
		}
		return nil
	})
	for _, data := range inOrder(a) {
		if err == nil && known && whole && data.Export != nil {
			var value any
			value, err = data.Export(ctx, a, scope, player)
			place.parts = append(place.parts, part{data.Key, value})
		}
	}
	return place, known, err
}

func exportStandings(ctx context.Context, a *core.App, scope, player uint64) (any, error) {
	all := map[string]ExportStanding{}
	standings := func(t *core.Tx) storage.Table[storage.Standing] { return t.Standings(player) }
	err := core.ReadAll(ctx, a, scope, standings, func(_ *core.Tx, id uint64, standing storage.Standing) {
		// Where the lowest score wins, a ranking holds it negated.
		score := float64(standing.Score)
		if storage.RankingID(id).Kind() == storage.DuelRanking {
			score = float64(rank.ShownRating(standing.Score))
		} else if score < 0 {
			score /= -100
		}
		all[rankingName(storage.RankingID(id))] = ExportStanding{score, standing.Count}
	})
	if len(all) == 0 {
		return nil, err
	}
	return all, err
}

func exportRoles(ctx context.Context, a *core.App, scope, player uint64) (any, error) {
	return exportIDs(ctx, a, scope, (*core.Tx).Holders, func(h storage.Holders) bool { return slices.Contains(h.Players, player) })
}

func exportPosts(ctx context.Context, a *core.App, scope, player uint64) (any, error) {
	return exportIDs(ctx, a, scope, (*core.Tx).SentPosts, func(p storage.Post) bool { return slices.Contains(p.Named, player) })
}

// exportIDs lists the records of a table that are a player's, as text, since a JSON number cannot hold an ID.
func exportIDs[R any](ctx context.Context, a *core.App, scope uint64, table func(*core.Tx) storage.Table[R], theirs func(R) bool) ([]string, error) {
	var ids []string
	err := core.ReadAll(ctx, a, scope, table, func(_ *core.Tx, id uint64, record R) {
		if theirs(record) {
			ids = append(ids, strconv.FormatUint(id, 10))
		}
	})
	return ids, err
}

func exportLog(ctx context.Context, a *core.App, scope, player uint64) (any, error) {
	var log []ExportLogEntry
	err := core.ReadAll(ctx, a, scope, (*core.Tx).LogEntries, func(_ *core.Tx, _ uint64, entry storage.LogEntry) {
		if entry.By == player || entry.Target == player {
			log = append(log, exportLogEntry(entry, player))
		}
	})
	return log, err
}

func rankingName(id storage.RankingID) string {
	switch id.Kind() {
	case storage.SeasonRanking:
		return "season " + league.Season(id.Period()>>rank.ResetBits).Start(time.UTC).Format("2006-01")
	case storage.DailyRanking:
		return "daily " + league.Day(id.Period()).String()
	case storage.DuelRanking:
		return "duels"
	case storage.StreakRanking:
		return "streaks"
	case storage.PuzzleRanking:
		return "puzzles"
	case storage.EventsRanking:
		return "events"
	case storage.TeamRanking:
		return "team in event " + strconv.FormatUint(id.Event(), 10)
	}
	return "event " + strconv.FormatUint(id.Period(), 10)
}
