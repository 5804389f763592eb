"""Times the real bot process over the loopback stand-in. See README.md."""
