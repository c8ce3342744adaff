"""The recipe for the tagger. docs/models.md describes it."""
