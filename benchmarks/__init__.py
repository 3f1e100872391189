"""Speed and memory, each beside its baseline in one run. See docs/performance.md."""
