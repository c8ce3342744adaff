"""From text to meaning. Nothing here changes a device."""
