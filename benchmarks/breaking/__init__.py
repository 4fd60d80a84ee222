"""The parts of the fault test, `benchmarks/faults.py`."""
