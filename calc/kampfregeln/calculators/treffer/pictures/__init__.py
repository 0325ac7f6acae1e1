"""Pictures of an attack. They ask the rules and know none themselves."""
