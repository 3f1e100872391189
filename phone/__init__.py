"""The page that runs the package in a phone's browser: its script, its build and its benchmark."""
