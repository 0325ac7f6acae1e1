"""The fields of a Taladas fighter and of his attack."""
