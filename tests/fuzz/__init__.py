"""Fuzzing with atheris. docs/dev/testing.md has the commands."""
