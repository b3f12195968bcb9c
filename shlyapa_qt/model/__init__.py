"""The shared model that both windows and the phones stand on."""
