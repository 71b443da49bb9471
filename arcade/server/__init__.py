"""The arcade over SSH.

The server's process speaks SSH and runs the lobbies: `server`, `connection`, `relay`, `lobby`.
Each visitor has a process of their own, which runs the ordinary app: `visit`, `port`, `pages`.
Two sockets join them. One carries the terminal's bytes, and the other `messages`.
"""
