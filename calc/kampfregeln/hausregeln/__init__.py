"""The group's own part of the rules pages: their house rules in words, and their equipment."""
