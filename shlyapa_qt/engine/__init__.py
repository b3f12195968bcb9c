"""The rules, as frozen values and pure functions."""
