//! What was released and must keep working, though the product itself no longer needs it.

pub(crate) mod paths;
