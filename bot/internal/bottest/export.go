package bottest

import (
	"encoding/json"

	"mastermind/bot/internal/feature/privacy"
)

// Export is the parts of a player's JSON file that tests look into.
type Export struct {
	WordsOnly bool `json:"words_only"`
	Exported  int  `json:"games_in_this_file"`
	Places    []ExportPlace
}

// ExportPlace is one of an Export's places.
type ExportPlace struct {
	Server               uint64 `json:",string"`
	Member               privacy.ExportMember
	Standings            map[string]privacy.ExportStanding
	Duels, Events, Games []json.RawMessage
	Log                  []json.RawMessage `json:"moderator_log"`
}

// Export returns a player's file, read back.
func (r *Rig) Export(u Actor) (export Export) {
	if err := json.Unmarshal(Must(json.Marshal(Must(privacy.Gather(r.Ctx, r.App, u(), true)))), &export); err != nil {
		r.T.Fatal(err)
	}
	return export
}
