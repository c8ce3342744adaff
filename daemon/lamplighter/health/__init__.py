"""What `lamplighter doctor` and the web page say about the installation."""
