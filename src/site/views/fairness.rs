//! A draft's slices and exchanges, laid out so that anyone can check the map.

use serde::Serialize;
use tera::Value;

use crate::catalog::board::{EQUIDISTANT, SLICE_PARTS};
use crate::catalog::tiles::{Hazard, Tile};
use crate::draft::slices::{self, Change, Exchange, Partner, Reason, Slice};
use crate::site::map;

#[derive(Serialize)]
struct PlanetLine<'a> {
    name: &'a str,
    resources: u8,
    influence: u8,
    qualities: String,
}

#[derive(Serialize)]
struct TileLine {
    number: u8,
    part: &'static str,
    planets: Vec<PlanetLine<'static>>,
    features: Vec<String>,
    value: i32,
    /// What it adds to the slice's value: half of it for the equidistant tile.
    counted: String,
    optimal: [String; 2],
}

#[derive(Serialize)]
pub struct SliceCard<'a> {
    number: usize,
    /// Figures are text here, so that 10 and 10.5 both print as they are said.
    value: String,
    optimal: [String; 2],
    svg: Value,
    tiles: Vec<TileLine>,
    owner: Option<&'a str>,
}

fn optimal(tiles: &[&Tile]) -> [String; 2] {
    <[f64; 2]>::from(slices::optimal(tiles)).map(|amount| amount.to_string())
}

pub fn slice_card<'a>(index: usize, slice: &Slice, owner: Option<&'a str>) -> SliceCard<'a> {
    let row = |(part, &tile): (usize, &&'static Tile)| TileLine {
        number: tile.number,
        part: SLICE_PARTS[part],
        planets: (tile.planets.iter())
            .map(|p| PlanetLine {
                name: &p.name,
                resources: p.resources,
                influence: p.influence,
                qualities: p.qualities(),
            })
            .collect(),
        features: tile.features().collect(),
        value: tile.value,
        counted: (f64::from(tile.value) / if part == EQUIDISTANT { 2.0 } else { 1.0 }).to_string(),
        optimal: optimal(&[tile]),
    };
    SliceCard {
        number: index + 1,
        value: slices::value(slice).to_string(),
        optimal: optimal(slice),
        svg: map::slice_card(index, slice).inline(),
        tiles: slice.iter().enumerate().map(row).collect(),
        owner,
    }
}

#[derive(Serialize)]
struct Gift {
    tile: u8,
    summary: String,
    /// These three are none for a tile from the box.
    slice: Option<usize>,
    before: Option<String>,
    after: Option<String>,
}

#[derive(Serialize)]
pub struct ExchangeRow {
    rule: String,
    gifts: [Gift; 2],
}

impl From<&Exchange> for ExchangeRow {
    fn from(exchange: &Exchange) -> Self {
        let gift = |tile: &Tile, change: Option<Change>| Gift {
            tile: tile.number,
            summary: tile.summary(),
            slice: change.map(|change| change.slice + 1),
            before: change.map(|change| change.before.to_string()),
            after: change.map(|change| change.after.to_string()),
        };
        let cause = match exchange.reason {
            Reason::Spread => "The spread was over 2, so the highest and the lowest slice trade the tiles that leave them closest".into(),
            Reason::SpreadOtherPair => "The spread was over 2 and no trade between the highest and the lowest slice helped, so the next widest pair trades".into(),
            Reason::Doubled(wormhole) => format!("A slice held two {}", wormhole.plural()),
            Reason::Adjacent(Hazard::Anomaly) => "Two anomalies were adjacent".into(),
            Reason::Adjacent(wormhole) => format!("Two {} were adjacent", wormhole.plural()),
        };
        let remedy = match exchange.partner {
            None => "",
            Some(Partner::Empty) => ", so one trades places with an empty tile",
            Some(Partner::EqualValue) => {
                " and no empty tile helped, so one trades places with a tile of equal value"
            }
            Some(Partner::FromBox) => {
                " and no tile on the map helped, so one makes way for an empty tile from the box"
            }
        };
        let gifts = [
            gift(exchange.first.gave, Some(exchange.first)),
            gift(exchange.received, exchange.second),
        ];
        Self { rule: format!("{cause}{remedy}."), gifts }
    }
}
