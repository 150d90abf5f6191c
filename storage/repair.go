package storage

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"os"
	"slices"
	"time"

	"mastermind/storage/internal/bolt"
	"mastermind/storage/internal/kv"
)

// RepairOptions says what Repair may draw on, and how far it may go.
type RepairOptions struct {
	Backup    string // the one backup to take records from; if empty, the journal and the daily ones are used
	BackupDir string // empty for the default
	Discard   bool   // delete what cannot be mended
}

// RepairReport is what Repair did.
type RepairReport struct {
	Actions []string // a sentence for each damaged record
	Left    int      // records that are still damaged
	Kept    string   // the file that holds the damaged bytes, if anything was changed
}

// Repair mends damaged records and sets lost timers again. It changes sound ones only where they index a mended one.
// A file's bot must be stopped; those on PostgreSQL may run. The report is valid after an error too.
func Repair(ctx context.Context, location string, options RepairOptions, steps Steps) (RepairReport, error) {
	r := &repair{RepairOptions: options, store: &Store{location: location, log: slog.New(slog.DiscardHandler)}, steps: steps}
	err := r.open(ctx)
	if err == nil {
		err = r.run(ctx)
	}
	if err == nil {
		err = r.setLostTimers(ctx)
	}
	if r.store.engine != nil {
		err = errors.Join(err, r.store.Close())
	}
	if err == nil && !r.changed && r.report.Kept != "" { // the bytes are still where they were
		err = os.Remove(r.report.Kept)
		r.report.Kept = ""
	}
	return r.report, err
}

// repair is one run of Repair.
type repair struct {
	RepairOptions
	store   *Store
	steps   Steps
	report  RepairReport
	changed bool
}

// open neither creates a database nor, as Open does, refuses one whose format version is damaged.
func (r *repair) open(ctx context.Context) (err error) {
	location := r.store.location
	existing, err := openReadOnly(ctx, location)
	if err == nil {
		err = existing.Close()
	}
	var engine kv.Engine
	if err == nil {
		engine, err = openEngine(ctx, location, r.store.log, func(time.Duration) {})
	}
	switch {
	case err == nil:
		r.store.engine = engine
	case errors.Is(err, kv.ErrNoDatabase):
		return fmt.Errorf("cannot repair %s: %w", Describe(location), err)
	case errors.Is(err, kv.ErrInUse) && isPath(location):
		return fmt.Errorf("cannot repair %s while it is %w; stop the bot first", location, kv.ErrInUse)
	}
	return err
}

func (r *repair) run(ctx context.Context) error {
	found, err := findDamage(ctx, r.store, r.steps)
	if err != nil {
		return err
	}
	header, err := damagedHeaders(r.store.location)
	if err != nil || len(found.records) == 0 && header == nil {
		return err
	}
	misplaced := slices.ContainsFunc(found.records, func(d *damaged) bool { return d.misplaced })
	if misplaced && found.total > len(found.records) {
		return fmt.Errorf("%s has %d damaged records, some out of order, which is too many to repair; %s", r.store.location, found.total, restoreAdvice)
	}
	if err := r.searchBackups(ctx, found.records); err != nil {
		return err
	}
	if r.report.Kept, err = keepDamage(r.store.location, r.BackupDir, found.records, header); err != nil {
		return err
	}
	if misplaced {
		if err := r.rewrite(ctx, found.records); err != nil {
			return err
		}
	}

	r.report.Left = found.total
	byScope := map[uint64][]*damaged{}
	for _, d := range found.records {
		scope := d.trueKey().parts().scope
		byScope[scope] = append(byScope[scope], d)
	}
	progress := r.steps.begin("Mending")
	for i, scope := range slices.Sorted(maps.Keys(byScope)) {
		progress(int64(i), int64(len(byScope)))
		if err := r.mendScope(ctx, scope, byScope[scope]); err != nil {
			return err
		}
	}
	if more := found.total - len(found.records); more > 0 {
		r.say(fmt.Sprintf("%d more damaged records: not looked at yet; run this again", more))
	}
	if header != nil {
		return r.mendHeader(ctx)
	}
	return nil
}

func (r *repair) setLostTimers(ctx context.Context) error {
	set, err := r.store.setLostTimers(ctx, r.steps)
	if set > 0 && err == nil {
		r.say(fmt.Sprintf("lost timers: %d set again, from the records that wait for them", set))
	}
	return err
}

func (r *repair) say(actions ...string) { r.report.Actions = append(r.report.Actions, actions...) }

// mendScope is one transaction, so that no record is ever mended without what follows from it.
func (r *repair) mendScope(ctx context.Context, scope uint64, records []*damaged) error {
	var m *mender
	err := r.store.Update(ctx, scope, func(tx *Tx) error {
		m = &mender{Tx: tx, discard: r.Discard, now: At(time.Now())}
		m.mendAll(records)
		return nil
	})
	if err == nil {
		r.say(m.actions...)
		r.report.Left -= len(records) - m.left
		r.changed = r.changed || m.left < len(records)
	}
	return err
}

// mendHeader makes a commit, because that overwrites the damaged header.
func (r *repair) mendHeader(ctx context.Context) error {
	r.changed = true
	if err := r.store.Probe(ctx); err != nil {
		return err
	}
	r.say("the file's header: written anew; the last moves before the damage may be missing")
	return forgetHeaderDamage(r.store.location)
}

// rewrite builds the file again, with each misplaced record under a key by which it can be reached.
// bbolt finds a record by its order, so there is no other way to remove one that is out of order.
func (r *repair) rewrite(ctx context.Context, records []*damaged) error {
	path, engine := r.store.location, r.store.engine
	r.store.engine, r.changed = nil, true
	if err := engine.Close(); err != nil {
		return err
	}
	misplaced := map[int64]*damaged{}
	for _, d := range records {
		if d.misplaced {
			misplaced[d.position], d.at = d, misplacedKey(time.Now(), d.position, d.Key)
		}
	}
	source, err := bolt.OpenReadOnly(path)
	if err != nil {
		return err
	}
	err = bolt.Replace(path, func(yield func(kv.Record, error) bool) {
		defer source.Close() // or Windows could not replace the file
		var position int64
		for record, err := range kv.All(ctx, r.steps.walk("Rewriting the file", source), func(kv.Record) error { return nil }) {
			if position++; misplaced[position] != nil && err == nil {
				if record.Key = misplaced[position].at; !bytes.Equal(record.Value, misplaced[position].Value) {
					err = errors.New("a bot has used the file meanwhile; stop it, and run the repair again")
				}
			}
			if !yield(record, err) {
				return
			}
		}
	}, true)
	if err := errors.Join(err, source.Close()); err != nil {
		return err
	}
	r.say(fmt.Sprintf("the file: rewritten, since damage had put a key out of order; the old one is kept as %s.replaced-TIME", path))
	return r.open(ctx)
}
