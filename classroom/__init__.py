"""Joins people to tables: workshops, seats, the clock, live pages and the command line."""
