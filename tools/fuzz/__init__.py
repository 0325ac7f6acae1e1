"""Fuzzing with atheris. docs/dev/hardening.md has the commands."""
