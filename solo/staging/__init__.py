"""From content and options to fighters and fights that are ready to start."""
