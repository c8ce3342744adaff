"""What a spoken request needs and a typed one does not: the words may have been others, and not all the speaker's."""
