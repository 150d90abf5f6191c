package app

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// Export is what is stored about a player, as it is exported. It holds no running game's secret.
type Export struct {
	Player       uint64        `json:"player,string"`
	WordsOnly    bool          `json:"words_only"`
	BoardLetters bool          `json:"always_board_letters"`
	NoChallenges bool          `json:"refuses_challenges"`
	LastErased   time.Time     `json:"last_erased,omitzero"`
	Places       []ExportScope `json:"places"`
	// Games counts them all, though an export of more than maxExportGuesses leaves some out.
	Games    int `json:"games_stored"`
	Exported int `json:"games_in_this_file"`
}

// ExportScope is a player's data in one server or group chat, or in their direct messages.
type ExportScope struct {
	Server    uint64                    `json:"server,string,omitzero"`
	GroupChat uint64                    `json:"group_chat,string,omitzero"`
	Member    ExportMember              `json:"member"`
	Ban       *ExportBan                `json:"ban,omitempty"`
	PingUntil time.Time                 `json:"daily_pings_until,omitzero"`
	Standings map[string]ExportStanding `json:"standings,omitempty"`
	Duels     []ExportDuel              `json:"duels,omitempty"`
	Events    []ExportEntry             `json:"events,omitempty"`
	Roles     []string                  `json:"roles_won,omitempty"`
	Posts     []string                  `json:"posts_that_name_me,omitempty"`
	Log       []ExportLogEntry          `json:"moderator_log,omitempty"`
	Games     []ExportGame              `json:"games,omitempty"`
}

// Export gathers what is stored about the caller, everywhere. Unless it is to be whole, it only counts the games.
func (a *App) Export(ctx context.Context, c *Caller, whole bool) (Export, error) {
	var erased storage.Instant
	scopes, err := view(ctx, a, c, func(t *txn) ([]uint64, error) {
		erased, _ = t.Erased().Get(storage.HashPlayer(c.Player))
		return t.scopesOf(c.Player), nil
	})
	if err != nil {
		return Export{}, err
	}
	export := Export{Player: c.Player, WordsOnly: c.Profile.WordsOnly, BoardLetters: c.Profile.BoardLetters, NoChallenges: c.Profile.NoChallenges}
	export.LastErased = timeOf(erased)
	room := 0
	if whole {
		room = maxExportGuesses
	}
	for _, scope := range scopes {
		place, known, err := a.exportScope(ctx, scope, c.Player, whole)
		if err != nil {
			return Export{}, err
		}
		plays := func(t *txn) storage.Set { return t.Plays(c.Player) }
		expect := func(t *txn, id uint64) {
			if room > 0 {
				t.Boards().Expect(id)
			}
		}
		err = readAhead(ctx, a, scope, plays, expect, func(t *txn, id uint64, _ struct{}) {
			export.Games++
			if room <= 0 {
				return
			}
			if b, found := t.soundBoard(id); found {
				place.Games = append(place.Games, exportGame(b, c.Player))
				export.Exported++
				room -= 10 + len(b.Moves) // a game takes the room of ten guesses
			}
		})
		if err != nil {
			return Export{}, err
		}
		if known || scope != c.Player { // a server without a member record is still being erased
			export.Places = append(export.Places, place)
		}
	}
	return export, nil
}

func (a *App) exportScope(ctx context.Context, scope, player uint64, whole bool) (place ExportScope, known bool, err error) {
	if scope != player {
		place.Server = scope
	}
	err = a.read(ctx, scope, func(t *txn) error {
		if t.stored.GroupChat {
			place.Server, place.GroupChat = 0, scope
		}
		var member storage.Member
		if member, known = t.Members().Get(player); known && whole {
			place.Member, place.Standings = t.exportMember(member), map[string]ExportStanding{}
			place.Ban, place.PingUntil = t.exportBan(player), t.exportDailyPing(player)
		}
		return nil
	})
	if err != nil || !known || !whole {
		return place, known, err
	}
	standings := func(t *txn) storage.Table[storage.Standing] { return t.Standings(player) }
	expectEntrant := func(t *txn, event uint64) { t.Entrants(event).Expect(player) }
	err = errors.Join(
		readAll(ctx, a, scope, standings, func(_ *txn, id uint64, standing storage.Standing) {
			// Where the lowest score wins, a ranking holds it negated.
			score := float64(standing.Score)
			if storage.RankingID(id).Kind() == storage.DuelRanking {
				score = float64(shownRating(standing.Score))
			} else if score < 0 {
				score /= -100
			}
			place.Standings[rankingName(storage.RankingID(id))] = ExportStanding{score, standing.Count}
		}),
		readAll(ctx, a, scope, (*txn).Duels, func(_ *txn, _ uint64, duel storage.Duel) {
			if side := sideOf(&duel, player); side != nil {
				place.Duels = append(place.Duels, ExportDuel{duel.Deadline.Time(), side.Won, side.Forfeit, side.Before, side.After, exportScores(side.Run)})
			}
		}),
		readAhead(ctx, a, scope, (*txn).Events, expectEntrant, func(t *txn, id uint64, e storage.Event) {
			if entrant, entered := t.Entrants(id).Get(player); entered {
				if entrant.Barred { // they may never have seen it
					e.Plan.Name = ""
				}
				place.Events = append(place.Events, ExportEntry{id, e.Plan.Name, entrant.Disqualified, entrant.Award, exportScores(entrant.Run), entrant.Team, entrant.Wins})
			}
		}),
		readAll(ctx, a, scope, (*txn).Holders, func(_ *txn, role uint64, h storage.Holders) {
			if slices.Contains(h.Players, player) {
				place.Roles = append(place.Roles, strconv.FormatUint(role, 10))
			}
		}),
		readAll(ctx, a, scope, (*txn).SentPosts, func(_ *txn, message uint64, p storage.Post) {
			if slices.Contains(p.Named, player) {
				place.Posts = append(place.Posts, strconv.FormatUint(message, 10))
			}
		}),
		readAll(ctx, a, scope, (*txn).LogEntries, func(_ *txn, _ uint64, entry storage.LogEntry) {
			if entry.By == player || entry.Target == player {
				place.Log = append(place.Log, exportLogEntry(entry, player))
			}
		}),
	)
	return place, true, err
}

func rankingName(id storage.RankingID) string {
	switch id.Kind() {
	case storage.SeasonRanking:
		return "season " + league.Season(id.Period()>>resetBits).Start(time.UTC).Format("2006-01")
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
