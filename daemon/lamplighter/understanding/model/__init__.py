"""The language model: what it is shown, what it may write, and when it is believed."""
