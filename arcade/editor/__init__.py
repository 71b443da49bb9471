"""The maze editor: what it paints, the file that it has open, and its pages."""
