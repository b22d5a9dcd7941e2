"""The benchmark of what researchers do with batches."""
