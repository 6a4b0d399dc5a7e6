"""Many scenes at once, on Dask."""
