"""Each device's circuit, its controls and its panel's controller."""
