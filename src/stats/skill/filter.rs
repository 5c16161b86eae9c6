//! A Plackett-Luce model that keeps a Gaussian belief about each competitor.
//!
//! Strengths are natural logarithms of odds. A finishing order is read as a series of choices: the
//! winner from everyone, the runner-up from the rest, and so on.

pub const MOST_SEATS: usize = 8;
/// People play for the win, so the order of the losers says less about them.
const LOWER_PLACE_WEIGHT: f64 = 0.5;
const NEWTON_STEPS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Belief {
    pub mean: f64,
    pub variance: f64,
}

/// One seat of a game. Seats are in order of place, and a side's seats are together.
#[derive(Clone, Copy, Default)]
pub struct Entrant {
    pub belief: Belief,
    /// Strength that is known from elsewhere and not learnt here.
    pub offset: f64,
    pub side: usize,
    pub place: u8,
}

type PerSide<T> = [T; MOST_SEATS];

struct Sides {
    count: usize,
    /// One over the number of members: a team's strength is their mean.
    share: PerSide<f64>,
    place: PerSide<u8>,
    variance: PerSide<f64>,
}

impl Sides {
    fn of(entrants: &[Entrant]) -> Self {
        let mut sides = Self { count: 0, share: [0.0; _], place: [0; _], variance: [0.0; _] };
        for members in entrants.chunk_by(|a, b| a.side == b.side) {
            let (side, share) = (sides.count, 1.0 / members.len() as f64);
            sides.share[side] = share;
            sides.place[side] = members[0].place;
            sides.variance[side] = members.iter().map(|m| m.belief.variance * share * share).sum();
            sides.count += 1;
        }
        sides
    }

    fn strengths(&self, entrants: &[Entrant], shifts: &PerSide<f64>) -> PerSide<f64> {
        let mut strengths = [0.0; MOST_SEATS];
        for (entrant, shift) in entrants.iter().zip(shifts) {
            strengths[entrant.side] +=
                (entrant.belief.mean + entrant.offset + shift) * self.share[entrant.side];
        }
        strengths
    }

    fn mean_variance(&self) -> f64 {
        self.variance.iter().sum::<f64>() / self.count as f64
    }

    /// The slope and the curvature of the result's log-likelihood in each side's strength. Sides
    /// that tie are each chosen from the same ratings, so their order does not matter.
    fn derivatives(&self, strengths: &PerSide<f64>) -> (PerSide<f64>, PerSide<f64>) {
        let (mut slope, mut curvature, mut odds) =
            ([0.0; MOST_SEATS], [0.0; MOST_SEATS], [0.0; MOST_SEATS]);
        (0..self.count).for_each(|side| odds[side] = strengths[side].exp());
        let mut first = 0;
        for tied in self.place[..self.count].chunk_by(|a, b| a == b).map(<[u8]>::len) {
            if first + tied == self.count {
                break;
            }
            let weight = if first == 0 { 1.0 } else { LOWER_PLACE_WEIGHT };
            let ratings: f64 = odds[first..self.count].iter().sum();
            for side in first..self.count {
                let chance = odds[side] / ratings;
                slope[side] +=
                    weight * (f64::from(u8::from(side < first + tied)) - tied as f64 * chance);
                curvature[side] += weight * tied as f64 * chance * (1.0 - chance);
            }
            first += tied;
        }
        (slope, curvature)
    }
}

/// Each side's chance to win. Uncertainty draws the chances together.
pub fn chances(entrants: &[Entrant]) -> PerSide<f64> {
    let sides = Sides::of(entrants);
    let strengths = sides.strengths(entrants, &[0.0; _]);
    let caution = (1.0 + std::f64::consts::FRAC_PI_4 * sides.mean_variance()).sqrt();
    let mut odds = [0.0; MOST_SEATS];
    (0..sides.count).for_each(|side| odds[side] = (strengths[side] / caution).exp());
    let total: f64 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// Replaces each belief by a Gaussian at the mode of its posterior: a Laplace step.
pub fn learn(entrants: &mut [Entrant]) {
    let sides = Sides::of(entrants);
    let (mut shifts, mut information) = ([0.0; MOST_SEATS], [0.0; MOST_SEATS]);
    for _ in 0..NEWTON_STEPS {
        let (slope, curvature) = sides.derivatives(&sides.strengths(entrants, &shifts));
        for (seat, entrant) in entrants.iter().enumerate() {
            let (share, variance) = (sides.share[entrant.side], entrant.belief.variance);
            information[seat] = curvature[entrant.side] * share * share;
            let pull = variance * slope[entrant.side] * share - shifts[seat];
            shifts[seat] += pull / (1.0 + variance * information[seat]);
        }
    }
    for (seat, entrant) in entrants.iter_mut().enumerate() {
        entrant.belief.mean += shifts[seat];
        entrant.belief.variance /= 1.0 + entrant.belief.variance * information[seat];
    }
}
