"""The controls that the laptop's windows are built from."""
