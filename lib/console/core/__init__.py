"""What is always loaded: the loop, the loader, screens, sound and the save log."""
