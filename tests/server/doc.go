// Package server tests the whole server from outside, as pages use it: over HTTP and sockets on loopback.
//
// The tests that kill it run the real binary. The rest run it in their own process, where the race detector sees it.
// PARLOR_FULL=1 kills it 100 times at random moments, and not 10.
package server
