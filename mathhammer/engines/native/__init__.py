"""The compiled code of both engines: how it is made, kept on disk and loaded."""
