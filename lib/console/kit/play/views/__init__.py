"""The picture of a game in play: its well, its effects and its sidebar."""
