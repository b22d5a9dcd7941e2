"""What plug-ins cost from Python."""
