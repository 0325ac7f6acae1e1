"""Declares the fields of each kind of entry. They are also the parameters of a link to one."""
