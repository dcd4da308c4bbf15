"""pixi.toml, and the same tables under [tool.pixi] in a pyproject.toml."""
