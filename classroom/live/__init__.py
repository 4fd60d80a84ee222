"""Pages that update by themselves."""
