"""The page „Meine Kämpfer“, which lists all that is saved and exchanges it with other devices."""
