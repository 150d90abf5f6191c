package privacy_test

import (
	"reflect"
	"slices"
	"testing"

	"mastermind/bot/internal/bottest"
	"mastermind/bot/internal/core"
	"mastermind/bot/internal/feature/privacy"
	"mastermind/storage"
)

// fill gives every part of a value something other than zero.
func fill(v reflect.Value) {
	switch {
	case v.CanInt():
		v.SetInt(100)
	case v.CanUint():
		v.SetUint(100)
	case v.CanFloat():
		v.SetFloat(100)
	case v.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.Kind() == reflect.String:
		v.SetString("x")
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0))
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			fill(field)
		}
	}
}

func TestEveryFieldOfAMemberShowsInTheExport(t *testing.T) {
	// These only point at games and duels, which are exported themselves, or order the player's choices.
	pointers := []string{"OpenBoards", "LastBoard", "DailyBoard", "Duels", "Finished", "Challenged", "Chosen"}
	r := bottest.NewRig(t)
	ada := r.Member("Ada")
	r.Play(ada, r.Start(ada), "CDAT")
	exported := func(m storage.Member) privacy.ExportMember {
		r.Change(func(t *core.Tx) { t.Members().Put(ada().Player, m) })
		return r.Export(ada).Places[0].Member
	}
	blank := exported(storage.Member{})
	for field := range reflect.TypeFor[storage.Member]().Fields() {
		var m storage.Member
		fill(reflect.ValueOf(&m).Elem().FieldByIndex(field.Index))
		if !slices.Contains(pointers, field.Name) && reflect.DeepEqual(exported(m), blank) {
			t.Errorf("exportMember leaves out %s", field.Name)
		}
	}
}
