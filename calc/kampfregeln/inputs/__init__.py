"""Turns what people type or put into a link into checked values. It knows no markup."""
