"""Declares the fields of a ReKa fighter, his equipment and his attack."""
