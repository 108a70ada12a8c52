"""Trains the multilingual models: their rows, stages and fitting."""
