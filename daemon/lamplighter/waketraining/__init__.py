"""Makes wake words: small heads on openWakeWord's embeddings, trained with numpy."""
