"""The drivers of piezos and speakers."""
