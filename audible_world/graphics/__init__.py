"""Pictures of a world, made on the CPU with no display: snapshots, panoramas, the overview and baked light."""
