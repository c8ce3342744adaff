"""The simulated bridge's v2 API. The v1 datastore stays the one truth, and this shows and changes it."""
