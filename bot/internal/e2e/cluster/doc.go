// Package cluster holds the tests of the real program: several processes on one PostgreSQL, and kills at any moment.
package cluster
