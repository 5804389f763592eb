"""What TASC's points can buy at this table."""
