"""Judges an environment by its installed bytes, with nothing imported, and says how to repair it."""
