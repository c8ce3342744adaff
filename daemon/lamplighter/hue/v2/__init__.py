"""What only the bridge's v2 API has: effects, gradients, scenes that play, sensors' rooms, and events."""
