//! Turns log-odds into a chance and back, with the same result on every system.

/// `1 / (1 + e^-x)`, to about five digits. The systems' own exponentials differ in their last bit,
/// which would be enough to change a close choice, and so a whole game.
#[inline]
pub fn logistic(log_odds: f32) -> f32 {
    /// Adding this leaves a number's nearest integer in its lowest bits.
    const ROUNDER: f32 = 12_582_912.0;
    const SERIES: [f32; 6] = [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];
    let power = (-log_odds * std::f32::consts::LOG2_E).clamp(-100.0, 100.0);
    let rounded = power + ROUNDER;
    let rest = (power - (rounded - ROUNDER)) * std::f32::consts::LN_2;
    let whole = f32::from_bits(rounded.to_bits().wrapping_add(127) << 23);
    1.0 / (1.0 + whole * SERIES[1..].iter().fold(SERIES[0], |sum, term| sum * rest + term))
}

pub fn logit(chance: f32) -> f32 {
    libm::logf(chance / (1.0 - chance))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_the_exponential() {
        for log_odds in (-3000..3000).map(|step| step as f32 / 100.0) {
            let exact = 1.0 / (1.0 + (-f64::from(log_odds)).exp());
            assert!((f64::from(logistic(log_odds)) / exact - 1.0).abs() < 1e-5, "{log_odds}");
        }
        assert_eq!(logistic(f32::INFINITY), 1.0);
    }
}
