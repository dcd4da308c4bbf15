"""The locks of uv and Poetry, which hold the packages of every platform, Python and extra at once."""
