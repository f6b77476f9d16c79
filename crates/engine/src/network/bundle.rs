//! Eight images of tuples, whose weights are looked up side by side.

pub(super) const LANES: usize = 8;
pub(super) const MAX_BUNDLES: usize = 12;
pub(super) const MAX_TUPLE: usize = 6;

/// For each bundle, the index of each lane's weight.
pub type Features = [[u32; LANES]; MAX_BUNDLES];

/// Exponents from 0 up to one below this are told apart; larger ones count as the largest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Radix {
    Twelve = 12,
    Sixteen = 16,
}

impl Radix {
    pub const ALL: [Self; 2] = [Self::Twelve, Self::Sixteen];
}

#[derive(Clone)]
pub(super) struct Bundle {
    pub radix: Radix,
    pub table_starts: [u32; LANES],
    /// For each place in the tuples, each lane's square.
    pub squares: Vec<[u8; LANES]>,
    /// For each place, what each exponent there adds to an index.
    pub index_parts: Vec<[u32; 16]>,
}
