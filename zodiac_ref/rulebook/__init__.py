"""Loads data/ into typed values."""
