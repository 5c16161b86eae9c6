//! Fuzzes the parser that `PARSER` names. `run` starts it.
#![no_main]

use std::sync::LazyLock;

use ti4site::fuzz;

static PARSER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("PARSER").as_deref() {
    Ok("games") => fuzz::games,
    Ok("dates") => fuzz::dates,
    Ok("tables") => fuzz::tables,
    Ok("workbooks") => fuzz::workbooks,
    Ok("maps") => fuzz::maps,
    Ok("links") => fuzz::links,
    Ok("yaml") => fuzz::yaml,
    _ => panic!("set PARSER to games, dates, tables, workbooks, maps, links or yaml"),
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| PARSER(bytes));
