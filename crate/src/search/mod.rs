//! A* and its relatives, step by step.
