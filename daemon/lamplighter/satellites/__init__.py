"""Voice satellites and phones in other rooms, which reach us through Home Assistant and the Wyoming protocol."""
