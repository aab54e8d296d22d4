//! The material that a natural board may have, weighted by the model.

use std::{ops::RangeInclusive, sync::LazyLock};

use crate::{
    board::{Color, Man, Role},
    model::positions_v1::{
        CERTAIN, Fact, MATERIAL_ORDER, Material, Network, Weights, count_question, value,
    },
    model::vectors::widest,
};

/// Middlegames: with more men or fewer, real positions hold too few bits.
const MEN: RangeInclusive<u32> = 21..=28;
const GREATEST_LEAD: i32 = 2;
/// Chances count in 2^-32, and material rarer than this is left out.
const RAREST: u64 = 1 << 18;

pub(super) struct Materials {
    pub options: Vec<Material>,
    pub weights: Vec<u32>,
}

pub(super) static MATERIALS: LazyLock<Materials> = LazyLock::new(|| {
    let mut materials = Materials { options: Vec::new(), weights: Vec::new() };
    let men: Vec<Man> = counted_men().collect();
    materials.explore(&men, [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1], &fresh_network(), 1 << 32);
    materials
});

fn counted_men() -> impl Iterator<Item = Man> {
    MATERIAL_ORDER.into_iter().flat_map(|role| Color::ALL.map(|color| role.of(color)))
}

pub(super) fn learn(network: &mut Network, fact: Fact) {
    widest!(simd => network.learn(simd, fact));
}

/// A board alone has no turn, so the model is always told that White moves.
fn fresh_network() -> Network {
    let mut network = Network::new(Weights::embedded());
    learn(&mut network, Fact::turn(Color::White));
    network
}

/// The network once it knows the material.
pub(super) fn network(material: &Material) -> Network {
    let mut network = fresh_network();
    counted_men().for_each(|man| learn(&mut network, Fact::count(man, material[man.index()])));
    network
}

impl Materials {
    fn explore(&mut self, men: &[Man], material: Material, network: &Network, mut chance: u64) {
        let Some((&man, later)) = men.split_first() else {
            let lead: i32 = Man::all()
                .map(|man| man.color.pick(1, -1) * value(man.role) * material[man.index()] as i32)
                .sum();
            if MEN.contains(&material.iter().sum()) && lead.abs() <= GREATEST_LEAD {
                self.options.push(material);
                self.weights.push(chance.isqrt() as u32);
            }
            return;
        };
        for count in 0..=man.role.in_a_set() {
            let is_most = man.role == Role::Pawn && count == 8;
            let yes = if is_most {
                0
            } else {
                widest!(simd => network.probability(simd, &count_question(&material, man, count)))
            };
            let more = chance * u64::from(yes) / u64::from(CERTAIN);
            if chance - more >= RAREST {
                let (mut material, mut network) = (material, network.clone());
                material[man.index()] = count;
                learn(&mut network, Fact::count(man, count));
                self.explore(later, material, &network, chance - more);
            }
            chance = more;
        }
    }
}
