"""English as data, in en/, with the one normaliser and the one matcher that read it. It knows nothing of lights."""
