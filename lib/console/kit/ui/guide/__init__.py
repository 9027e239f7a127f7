"""A game's guide: the text file that holds it, its screens, and the scenes on its pages."""
