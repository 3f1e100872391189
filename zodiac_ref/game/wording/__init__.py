"""What is read aloud, noted and reported, in either language."""
