"""The page „Meine Kämpfer“: all that is saved, and the ways to and from other devices."""
