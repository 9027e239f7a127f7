"""The save memory and its second copy."""
