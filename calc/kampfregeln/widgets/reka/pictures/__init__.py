"""Pictures of an exchange and a duel. They ask the rules and know none themselves."""
