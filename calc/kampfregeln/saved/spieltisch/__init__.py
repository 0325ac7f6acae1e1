"""The running fight. A calculator never imports this."""
