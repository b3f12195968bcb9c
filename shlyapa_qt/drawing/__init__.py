"""Drawings as data: strokes, their smoothing and their shapes. No Qt."""
