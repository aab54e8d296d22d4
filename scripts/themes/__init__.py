"""Piece themes, packed from the artwork of other projects."""
