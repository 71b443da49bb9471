"""Lessons: a class plays one word list in Hangman, and the teacher gets the marks."""
