"""Whether spoken commands are obeyed in a real room's sound, and other talk is not."""
