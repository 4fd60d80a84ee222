"""Reads: turns the history of tables into charts, PDFs and exports."""
