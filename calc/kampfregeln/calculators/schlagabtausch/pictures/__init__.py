"""Pictures of an exchange. They ask the rules and know none themselves."""
