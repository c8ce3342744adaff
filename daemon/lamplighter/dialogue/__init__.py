"""The parts of a conversation: skills, context, and the wording of replies."""
