"""Decides: the rules, data and bots of each game, and the engine that they share."""
