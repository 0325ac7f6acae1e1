"""What tests and benchmarks share, and the scripts behind some `make` targets."""
