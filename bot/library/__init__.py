"""What a person keeps, across campaigns and servers."""
