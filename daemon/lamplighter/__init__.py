"""An offline voice assistant for Philips Hue lights. These modules are internal."""
