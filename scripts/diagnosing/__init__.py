"""Builds real environments, breaks them as public reports describe, and scores what compat doctor says of them."""
