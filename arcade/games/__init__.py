"""The four built-in games. Each uses the public interface, as a plug-in would."""
