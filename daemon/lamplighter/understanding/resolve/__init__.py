"""From clauses and the conversation to a plan, a question or a refusal."""
