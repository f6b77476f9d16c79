//! Reads a board from a picture.
