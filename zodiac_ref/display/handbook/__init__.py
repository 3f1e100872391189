"""The whole reference as one web page that needs no network."""
