"""What more than one of our games needs. Like them, it uses only the public interface."""
