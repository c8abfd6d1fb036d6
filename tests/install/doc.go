// Package install tests what build/package and build/install make, from outside the checkout. tests/window has the
// part that needs a desktop.
//
// The tests are behind the "install" build tag. Run them with build/test-package.
package install
