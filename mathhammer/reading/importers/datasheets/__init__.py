"""11th edition datasheets: figures from wh40kdc, and rules from the table of effects."""
