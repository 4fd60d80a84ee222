"""What all pages share: languages, devices, templates and the reading of forms."""
