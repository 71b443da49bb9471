"""Lessons: a class plays one list in Hangman and then spells it, and the teacher gets the marks."""
