"""A workshop and its people, apart from any page."""
