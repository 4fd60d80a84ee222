"""What only a school's server needs: its configuration, and what holds several processes together."""
