package party

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Reading is what a server holds at one moment.
type Reading struct {
	// Heap is the bytes that a collection leaves, and Resident those that the system counts.
	Heap, Resident int
	// Files are those that are open, but for the Sockets.
	Goroutines, Sockets, Files int
}

// Gauge reads a server that was built from bench/gauged. Only Linux tells.
func (s *Server) Gauge() (reading Reading, err error) {
	if reading.Resident, err = s.memory("VmRSS"); err != nil {
		return reading, err
	}
	open, err := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", s.process.Process.Pid))
	for _, descriptor := range open {
		if target, _ := os.Readlink(descriptor); strings.HasPrefix(target, "socket:") {
			reading.Sockets++
		} else if target != "" { // It has not been closed meanwhile.
			reading.Files++
		}
	}
	_, unasked := fmt.Fprintln(s.input)
	err = errors.Join(err, unasked, s.output.Decode(&reading))
	return reading, err
}

// PeakMemory is the most bytes that the process has had resident. Only Linux tells.
func (s *Server) PeakMemory() (int, error) { return s.memory("VmHWM") }

// MappedMemory is how much of what is resident now is the binary itself, which the system can drop and read again.
func (s *Server) MappedMemory() (int, error) { return s.memory("RssFile") }

func (s *Server) memory(field string) (int, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	if err != nil {
		return 0, err
	}
	_, value, _ := strings.Cut(string(status), field+":")
	var kibibytes int
	_, err = fmt.Sscan(value, &kibibytes)
	return kibibytes << 10, err
}
