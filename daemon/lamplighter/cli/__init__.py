"""The commands. The only place where parts are wired together."""
