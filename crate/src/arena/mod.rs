//! Steering, zones and collision.
