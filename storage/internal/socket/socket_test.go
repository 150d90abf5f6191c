package socket

import (
	"context"
	"errors"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestSilentPeerIsGivenUpOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn, silent := net.Pipe()
		defer silent.Close()
		l := newTimedConn(t.Context(), conn, clientTimeout)
		defer l.Close()
		for _, transfer := range []func([]byte) (int, error){l.Write, l.Read} {
			started := time.Now()
			if _, err := transfer(make([]byte, 1)); !errors.Is(err, os.ErrDeadlineExceeded) || time.Since(started) != clientTimeout {
				t.Errorf("got %v after %v", err, time.Since(started))
			}
		}
	})
}

func TestDeepFolderNeedsNoLink(t *testing.T) {
	database := filepath.Join(t.TempDir(), strings.Repeat("long", 40)+".db")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	served := make(chan error, 1)
	go func() {
		served <- serve(ctx, folderOf(database), false, func(_ string, client io.Writer) { _, _ = io.WriteString(client, "hello") })
	}()
	client, err := Ask(ctx, database, "")
	for ; err != nil && len(served) == 0; client, err = Ask(ctx, database, "") {
		time.Sleep(time.Millisecond)
	}
	if err != nil {
		t.Fatal(<-served)
	}
	defer client.Close()
	said, _ := io.ReadAll(client)
	address, _ := os.ReadFile(filepath.Join(folderOf(database), pointerName))
	if info, err := os.Lstat(filepath.Dir(string(address))); string(said) != "hello" || len(address) == 0 || err != nil || !info.IsDir() {
		t.Errorf("heard %q at %q: %v", said, address, err)
	}
	cancel()
	if err := <-served; err != nil {
		t.Error(err)
	}
	for _, folder := range []string{folderOf(database), filepath.Dir(string(address))} {
		if _, err := os.Stat(folder); err == nil {
			t.Errorf("%s was left behind", folder)
		}
	}
}

func TestServeEndsDespiteAClientThatNeverReads(t *testing.T) {
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	answering, served := make(chan struct{}), make(chan error, 1)
	var cutOff error
	go func() {
		served <- Serve(ctx, "games.db", func(_ string, client io.Writer) {
			close(answering)
			for cutOff == nil {
				_, cutOff = client.Write(make([]byte, 1<<20))
			}
		})
	}()
	client, err := Ask(t.Context(), "games.db", "")
	for ; err != nil && len(served) == 0; client, err = Ask(t.Context(), "games.db", "") {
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

func TestOnlyAWholeRequestIsAnswered(t *testing.T) {
	t.Chdir(t.TempDir())
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	heard, served := make(chan string, 2), make(chan error, 1)
	go func() { served <- Serve(ctx, "games.db", func(request string, _ io.Writer) { heard <- request }) }()
	address := filepath.Join(folderOf("games.db"), name)
	unfinished, err := net.Dial("unix", address)
	for ; err != nil && len(served) == 0; unfinished, err = net.Dial("unix", address) {
		time.Sleep(time.Millisecond)
	}
	if err != nil {
		t.Fatal(<-served)
	}
	defer unfinished.Close()
	_, writeErr := io.WriteString(unfinished, "12")
	whole, err := Ask(ctx, "games.db", "1234")
	if err := errors.Join(writeErr, err); err != nil {
		t.Fatal(err)
	}
	defer whole.Close()
	_, _ = io.ReadAll(unfinished) // until the server gives up on it
	cancel()
	if err, first := <-served, <-heard; err != nil || first != "1234" || len(heard) > 0 {
		t.Errorf("heard %q, and %d more: %v", first, len(heard), err)
	}
}
