"""Declares the fields of a Taladas fighter and of his attack."""
