package socket

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"testing"
	"testing/synctest"
	"time"
)

func TestSilentPeerIsGivenUpOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn, silent := net.Pipe()
		defer silent.Close()
		l := newLink(t.Context(), conn, clientPatience)
		defer l.Close()
		for _, transfer := range []func([]byte) (int, error){l.Write, l.Read} {
			started := time.Now()
			if _, err := transfer(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) || time.Since(started) != clientPatience {
				t.Errorf("got %v after %v", err, time.Since(started))
			}
		}
	})
}

func TestServeEndsDespiteAClientThatNeverReads(t *testing.T) {
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	answering, served := make(chan struct{}), make(chan error, 1)
	var cutOff error
	go func() {
		served <- Serve(ctx, "games.db", func(client io.Writer) {
			close(answering)
			for cutOff == nil {
				_, cutOff = client.Write(make([]byte, 1<<20))
			}
		})
	}()
	client, err := Dial(t.Context(), "games.db")
	for ; err != nil && len(served) == 0; client, err = Dial(t.Context(), "games.db") {
		time.Sleep(time.Millisecond)
	}
	if err != nil {
		t.Fatal(<-served)
	}
	defer client.Close()
	<-answering
	cancel()
	if err := <-served; err != nil || !errors.Is(cutOff, net.ErrClosed) {
		t.Errorf("Serve = %v, and the answer ended with %v", err, cutOff)
	}
}
