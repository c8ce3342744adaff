"""Teaches Whisper base to hear in a window no longer than the request, and through noise."""
