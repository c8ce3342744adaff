"""The Philips Hue bridge, through its v1 API."""
