"""Word packs, importing and filling the hat."""
