"""The passes that make the firmware smaller on its way to the drive."""
