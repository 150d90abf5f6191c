package fair

import "context"

// Request is what a queue deep inside the work needs from whoever admitted that work.
type Request struct {
	Who
	// StepAside gives up the slot that the request holds, so that it blocks nobody while it waits for another.
	StepAside func()
	// TurnedAway is told when that other slot was not to be had.
	TurnedAway func()
}

type requestKey struct{}

// NewContext returns a context that carries a request.
func NewContext(ctx context.Context, r Request) context.Context {
	return context.WithValue(ctx, requestKey{}, r)
}

// FromContext returns the context's request. All work without one, such as a timer's, counts as one user's.
func FromContext(ctx context.Context) Request {
	if r, ok := ctx.Value(requestKey{}).(Request); ok {
		return r
	}
	return Request{StepAside: func() {}, TurnedAway: func() {}}
}
