package app

import (
	"context"
	"strconv"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/game"
	"mastermind/storage"
)

// Dossier is what is stored about a player, as it is exported. It holds no running game's secret.
type Dossier struct {
	Player    uint64         `json:"player,string"`
	WordsOnly bool           `json:"words_only"`
	Places    []DossierPlace `json:"places"`
	// Games counts them all, though an export of more than maxExportGuesses leaves some out.
	Games int `json:"games_stored"`
}

// DossierPlace is a player's data in one server, or in their direct messages.
type DossierPlace struct {
	Server    uint64                      `json:"server,string,omitzero"`
	Member    storage.Member              `json:"member"`
	Standings map[string]storage.Standing `json:"standings,omitempty"`
	Duels     []storage.Side              `json:"duels,omitempty"`
	Events    map[uint64]storage.Entrant  `json:"events,omitempty"`
	Deeds     []storage.Deed              `json:"moderator_log,omitempty"`
	Games     []DossierGame               `json:"games,omitempty"`
}

// DossierGame is a player's part in a game.
type DossierGame struct {
	Started  time.Time   `json:"started"`
	Channel  uint64      `json:"channel,string"`
	Mode     game.Mode   `json:"mode"`
	Level    game.Level  `json:"level"`
	Guesses  []game.Code `json:"my_guesses"`
	Solution game.Code   `json:"solution,omitempty"`
	Score    float64     `json:"adjusted_score,omitzero"`
	Points   int         `json:"points,omitzero"`
}

// Dossier gathers what is stored about the caller, everywhere. Unless it is to be whole, it only counts the games.
func (a *App) Dossier(ctx context.Context, c *Caller, whole bool) (Dossier, error) {
	scopes, err := view(ctx, a, c, func(t *txn) ([]uint64, error) { return t.scopesOf(c.Player), nil })
	dossier := Dossier{Player: c.Player, WordsOnly: c.Look.WordsOnly}
	room := 0
	if whole {
		room = maxExportGuesses
	}
	for _, scope := range scopes {
		if err != nil {
			break
		}
		err = a.read(ctx, scope, func(t *txn) error {
			place, known := t.dossierPlace(c.Player, whole)
			for id := range t.Plays(c.Player).All() {
				if dossier.Games++; room <= 0 {
					continue
				}
				if b, found := t.board(id); found {
					place.Games = append(place.Games, dossierGame(b, c.Player))
					room -= 10 + len(b.Moves) // a game takes the room of ten guesses
				}
			}
			if known {
				dossier.Places = append(dossier.Places, place)
			}
			return nil
		})
	}
	return dossier, err
}

func (t *txn) dossierPlace(player uint64, whole bool) (place DossierPlace, known bool) {
	if t.scope != player {
		place.Server = t.scope
	}
	if place.Member, known = t.Members().Get(player); !known || !whole {
		return place, known
	}
	place.Standings, place.Events = map[string]storage.Standing{}, map[uint64]storage.Entrant{}
	for id, standing := range t.Standings(player).All() {
		place.Standings[rankingName(storage.RankingID(id))] = standing
	}
	for _, duel := range t.Duels().All() {
		if side := sideOf(&duel, player); side != nil {
			place.Duels = append(place.Duels, *side)
		}
	}
	for id := range t.Events().All() {
		if entrant, entered := t.Entrants(id).Get(player); entered {
			place.Events[id] = entrant
		}
	}
	for _, deed := range t.Deeds().All() {
		if deed.By == player || deed.Target == player {
			// Whoever else is in it has a right to their own data too.
			if deed.By != player {
				deed.By = 0
			} else if deed.Target != player {
				deed.Target = 0
			}
			place.Deeds = append(place.Deeds, deed)
		}
	}
	return place, true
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
	case storage.EventsRanking:
		return "events"
	}
	return "event " + strconv.FormatUint(id.Period(), 10)
}

func dossierGame(b *Board, player uint64) DossierGame {
	g := DossierGame{
		Started: b.Started.Time(), Channel: b.Channel, Mode: b.Rules.Mode, Level: b.Rules.Level,
		Solution: b.Game.Solution(), Score: float64(b.Score) / thousandths,
	}
	for _, move := range b.Moves {
		if p := b.Players[move.By]; p.ID == player {
			g.Guesses, g.Points = append(g.Guesses, move.Guess), p.Points
		}
	}
	return g
}
