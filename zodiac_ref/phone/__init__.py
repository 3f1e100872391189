"""The package's side of the phone app: it takes a tap and gives the next screen as HTML.

The page's script, in the checkout's phone/ folder, only carries the two across and stores what changed.
"""
