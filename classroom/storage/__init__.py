"""The stored data as a whole: upgrading it, auditing it, backing it up and restoring it."""
