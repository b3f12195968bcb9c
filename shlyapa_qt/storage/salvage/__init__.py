"""Carrying all that can be read from a damaged library over to a new one."""
