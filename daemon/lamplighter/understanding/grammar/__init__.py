"""The phrase grammar: from words to tokens, and from tokens to clauses."""
