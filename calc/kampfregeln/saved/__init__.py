"""What a device keeps: fighters, a group's equipment and the running fight. No HTML.

docs/dev/storage.md describes the format.
"""
