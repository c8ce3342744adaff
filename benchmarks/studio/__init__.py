"""What the voice benchmarks and tests share: speech, room sound, a virtual sound card, and the product around them."""
