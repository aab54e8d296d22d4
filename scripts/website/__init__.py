"""The steps that turn what Trunk built into the published site."""
