"""Voice satellites that speak ESPHome's protocol, driven directly. (`satellites/` serves those of Home Assistant.)"""
