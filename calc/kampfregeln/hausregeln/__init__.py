"""What a group adds to the rules pages: house rules in words, and equipment.

The build draws R10's own equipment with the same rows.
"""
