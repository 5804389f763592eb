"""TASC's monster book: situations that the GM writes, drops and lifts."""
