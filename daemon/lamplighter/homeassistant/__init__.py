"""Other makers' devices, through Home Assistant's WebSocket API."""
