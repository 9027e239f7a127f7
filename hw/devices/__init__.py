"""A file for each device, with the fields of `Profile` that it sets. None imports anything."""
