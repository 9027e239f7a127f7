"""Computing the catalog of squares, and showing it in a terminal."""
