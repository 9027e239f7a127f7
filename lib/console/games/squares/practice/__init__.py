"""Building a mix from the catalog."""
