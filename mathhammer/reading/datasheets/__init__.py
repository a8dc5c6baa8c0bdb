"""11th edition datasheets from the optional package wh40kdc, and the text lists that need them."""
