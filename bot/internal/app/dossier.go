package app

import (
	"context"
	"strconv"
	"time"

	"mastermind/bot/internal/league"
	"mastermind/storage"
)

// Dossier is what is stored about a player, as it is exported. It holds no running game's secret.
type Dossier struct {
	Player    uint64         `json:"player,string"`
	WordsOnly bool           `json:"words_only"`
	Places    []DossierPlace `json:"places"`
	// Games counts them all, though an export of more than maxExportGuesses leaves some out.
	Games    int `json:"games_stored"`
	Exported int `json:"games_in_this_file"`
}

// DossierPlace is a player's data in one server, or in their direct messages.
type DossierPlace struct {
	Server    uint64                     `json:"server,string,omitzero"`
	Member    DossierMember              `json:"member"`
	Standings map[string]DossierStanding `json:"standings,omitempty"`
	Duels     []DossierDuel              `json:"duels,omitempty"`
	Events    []DossierEntry             `json:"events,omitempty"`
	Deeds     []DossierDeed              `json:"moderator_log,omitempty"`
	Games     []DossierGame              `json:"games,omitempty"`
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
					dossier.Exported++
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
	member, known := t.Members().Get(player)
	if !known || !whole {
		return place, known
	}
	place.Member, place.Standings = t.dossierMember(member), map[string]DossierStanding{}
	for id, standing := range t.Standings(player).All() {
		// Where the lowest score wins, a ranking holds it negated.
		score := float64(standing.Score)
		if score < 0 {
			score /= -100
		}
		place.Standings[rankingName(storage.RankingID(id))] = DossierStanding{score, standing.Count}
	}
	for _, duel := range t.Duels().All() {
		if side := sideOf(&duel, player); side != nil {
			place.Duels = append(place.Duels, DossierDuel{duel.Deadline.Time(), side.Won, side.Forfeit, side.Before, side.After, dossierScores(side.Run)})
		}
	}
	for id, e := range t.Events().All() {
		if entrant, entered := t.Entrants(id).Get(player); entered {
			place.Events = append(place.Events, DossierEntry{id, e.Plan.Name, entrant.Disqualified, entrant.Award, dossierScores(entrant.Run)})
		}
	}
	for _, deed := range t.Deeds().All() {
		if deed.By == player || deed.Target == player {
			place.Deeds = append(place.Deeds, dossierDeed(deed, player))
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
