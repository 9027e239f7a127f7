"""The apps that start a run, suspend one or compact the saves, on the way to another app."""
