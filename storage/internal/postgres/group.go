package postgres

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"mastermind/storage/internal/kv"
)

const (
	// READ COMMITTED, because a snapshot taken before the scope's lock would miss what its last holder wrote.
	beginUpdate = `BEGIN ISOLATION LEVEL READ COMMITTED`
	identify    = `pg_current_xact_id()::text, pg_backend_pid()`
	awaitLock   = `SELECT pg_advisory_xact_lock($1), ` + identify
	tryLocks    = `SELECT array(SELECT id FROM unnest($1::bigint[]) AS id WHERE NOT pg_try_advisory_xact_lock(id)), ` + identify
	// This fails on a server that takes no writes. The commit would too, but by then the changes have run.
	claimWriting = `DELETE FROM ` + table + ` WHERE false`

	// After this long a group starts no more changes, so that its first ones get their answers.
	groupTime = 100 * time.Millisecond
)

// group is the updates that share a transaction. Its lanes run side by side until each needs a record,
// and one round trip then serves them all.
type group struct {
	lanes []*lane
	// alone marks a group of one scope that waits for its lock. No other group waits for any, so
	// processes cannot deadlock.
	alone   bool
	started []*update
}

func (e *Engine) runGroup(g *group) {
	ctx, stop := g.whileWanted()
	defer stop()
	err := e.transact(ctx, g)
	e.queue.release(g.lanes...)
	for _, u := range g.started {
		if u.exposed {
			u.done <- err
		} else {
			u.done <- nil
		}
	}
}

// whileWanted returns a context that ends once those of all the group's updates have.
func (g *group) whileWanted() (ctx context.Context, stop func()) {
	var updates []*update
	for _, l := range g.lanes {
		updates = append(updates, l.waiting...)
	}
	ctx, cancel := context.WithCancelCause(context.Background())
	go func() {
		for _, u := range updates {
			select {
			case <-u.ctx.Done():
			case <-ctx.Done():
				return
			}
		}
		cancel(updates[len(updates)-1].ctx.Err())
	}()
	return ctx, func() { cancel(nil) }
}

func (e *Engine) transact(ctx context.Context, g *group) error {
	t, c, err := e.lock(ctx, g)
	if err != nil {
		g.refuse(err)
		return err
	}
	defer t.end()
	g.runChanges(t)
	if t.failure != nil {
		return t.failure
	}
	var written []kv.Record
	for _, l := range g.lanes {
		written = append(written, l.kept...)
	}
	if len(written) == 0 {
		return nil
	}
	return e.commit(t, c, sorted(written))
}

// lock begins the transaction. A scope that another process holds leaves the group, to wait alone.
func (e *Engine) lock(ctx context.Context, g *group) (t *transaction, c pendingCommit, err error) {
	var wanted, held []int64
	for _, l := range g.lanes {
		wanted = append(wanted, e.locks.scope(l.scope))
	}
	t, err = e.begin(ctx, beginUpdate, func(batch *pgx.Batch) {
		batch.Queue(claimWriting)
		if g.alone {
			batch.Queue(awaitLock, wanted[0]).QueryRow(func(row pgx.Row) error { return row.Scan(nil, &c.id, &c.process) })
		} else {
			batch.Queue(tryLocks, wanted).QueryRow(func(row pgx.Row) error { return row.Scan(&held, &c.id, &c.process) })
		}
	})
	if err != nil {
		return nil, c, err
	}
	g.lanes = slices.DeleteFunc(g.lanes, func(l *lane) bool {
		if l.contested = slices.Contains(held, e.locks.scope(l.scope)); l.contested {
			e.queue.release(l)
		}
		return l.contested
	})
	return t, c, nil
}

func (g *group) refuse(err error) {
	for _, l := range g.lanes {
		for _, u := range l.waiting {
			if u.claim() {
				u.turn <- nil
				u.done <- err
			}
		}
		l.waiting = nil
	}
}

// runChanges returns when no change is running. It touches a lane only while that lane is paused.
func (g *group) runChanges(t *transaction) {
	began, paused, running := time.Now(), make(chan *lane, len(g.lanes)), 0
	startNext := func(l *lane) {
		if u := l.next(); u != nil {
			g.started = append(g.started, u)
			running++
			u.turn <- l
		}
	}
	for _, l := range g.lanes {
		l.paused = paused
		startNext(l)
	}
	var asking []*lane
	for running > 0 {
		l := <-paused
		running--
		if l.question != nil {
			asking = append(asking, l)
		} else if t.failure == nil && time.Since(began) < groupTime {
			startNext(l)
		}
		if running == 0 && len(asking) > 0 {
			answer(t, asking)
			running, asking = len(asking), asking[:0]
		}
	}
}

// answer reads what the lanes ask for, and lets them go on.
func answer(t *transaction, lanes []*lane) {
	var (
		batch pgx.Batch
		keys  [][]byte
		found []kv.Record
	)
	for _, l := range lanes {
		if q := l.question; q.key != nil {
			keys = append(keys, q.key)
		} else {
			queuePage(&batch, q.page, &q.found)
		}
	}
	if len(keys) > 0 {
		batch.Queue(selectKeys, keys).Query(collect(&found))
	}
	err := t.send(&batch)
	values := sorted(found)
	for _, l := range lanes {
		if q := l.question; q.key != nil {
			q.value, _ = values.get(q.key)
		}
		l.failure = err
		l.answered <- struct{}{}
	}
}
