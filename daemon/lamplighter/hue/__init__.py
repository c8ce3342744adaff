"""The Philips Hue bridge. Plain changes go through its v1 API; `v2/` adds what only the newer one has."""
