"""The trainer of the picture reader: art, simulated pictures, and the networks."""
