"""Pictures of a result, one module each. They ask the rules and know none themselves."""
