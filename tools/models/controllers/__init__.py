"""Models of display controllers: the bytes on the bus go in, and the contents of RAM come out.

All but pictures.py are plain Python that MicroPython runs too.
"""
