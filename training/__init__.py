"""Makes the reader's weights from the pairs: python -m training."""
