"""Builds the adapter and the index of looks. Not part of the installed product."""
