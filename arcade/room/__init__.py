"""The room of a server: who is here, their live races and the arena."""
