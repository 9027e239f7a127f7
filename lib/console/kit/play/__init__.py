"""Seats, players and views: what every screen of play is made of."""
