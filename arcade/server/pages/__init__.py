"""The pages that only a visitor sees."""
