"""Hearing and speaking. Nothing here knows about lights."""
