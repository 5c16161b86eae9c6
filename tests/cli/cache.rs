//! Slow files, kept between a host's builds.

use std::collections::BTreeMap;
use std::fs;

use crate::support::*;

const DRAFT: &str = "format: milty\nplayers: [A, B, C, D]\nseed: 3\nmilty: {repairs: true}\n";
const REPAIRS: &str = "data/endings/d/0.js";
const PHOTO: &str = "players/ada/portrait.jpg";

fn site() -> Site {
    Site::with_games(GAME)
        .with("content/drafts/d.yaml", DRAFT)
        .with("content/players/Ada.png", fixture("release-2/site/content/photos/table.png"))
}

/// As a host does, with no output folder.
fn deploy(site: &Site) -> BTreeMap<String, Vec<u8>> {
    let _ = fs::remove_dir_all(site.path("public"));
    Outcome::from(site.command(&["build"]).env("TI4SITE_CACHE", "kept")).succeeds();
    site.files("public")
}

/// Empties each kept file, under the name that says so. A build that makes it anew then shows.
fn mark_kept_files(site: &Site) {
    for name in site.files("kept").keys() {
        fs::remove_file(site.path(&format!("kept/{name}"))).unwrap();
        site.write(&format!("kept/{}{:016}{}", &name[..16], 0, &name[32..]), "");
    }
}

#[test]
fn kept_files_are_used_until_what_they_are_made_from_changes() {
    let site = site();
    let first = deploy(&site);
    assert_eq!(deploy(&site), first);

    mark_kept_files(&site);
    site.run("draft pick d --slice 1").succeeds();
    let marked = deploy(&site);
    assert!(marked[REPAIRS].is_empty() && marked[PHOTO].is_empty());

    site.write("content/players/Ada.png", fixture("release-2/site/content/photos/beard.png"));
    assert!(!deploy(&site)[PHOTO].is_empty());

    let pinned =
        format!("{DRAFT}slices: 19,20,21,39,41|22,23,24,40,42|27,28,29,43,44|30,31,32,45,25\n");
    let seeded = DRAFT.replace("seed: 3", "seed: 4");
    // The last two change the repairs, but not the slices on offer.
    for draft in [
        seeded,
        pinned.clone(),
        format!("{pinned}exclude_tiles: [46]"),
        format!("{pinned}exclude_tiles: [46]\nsupernova_in_front: false"),
    ] {
        mark_kept_files(&site);
        site.write("content/drafts/d.yaml", &draft);
        assert!(!deploy(&site)[REPAIRS].is_empty(), "{draft}");
    }
}

#[test]
fn a_lost_or_damaged_cache_changes_nothing() {
    let site = site();
    let (first, kept) = (deploy(&site), site.files("kept"));
    for (name, bytes) in &kept {
        site.write(&format!("kept/{name}"), bytes.iter().rev().copied().collect::<Vec<u8>>());
    }
    assert_eq!(deploy(&site), first);
    assert_eq!(site.files("kept"), kept);

    fs::remove_dir_all(site.path("kept")).unwrap();
    site.write("kept", "a file, where the folder should be");
    assert_eq!(deploy(&site), first);
    let outcome = Outcome::from(site.command(&["build", "--strict"]).env("TI4SITE_CACHE", "kept"));
    assert_has(&outcome.succeeds().stderr, &["notice: cannot keep files in kept"]);
}

#[test]
fn only_its_own_unused_files_are_removed() {
    let site = site().with("kept/notes.txt", "mine");
    deploy(&site);
    assert!(site.files("kept").len() > 2);
    fs::remove_dir_all(site.path("content/drafts")).unwrap();
    fs::remove_dir_all(site.path("content/players")).unwrap();
    deploy(&site);
    assert_eq!(site.files("kept").into_keys().collect::<Vec<_>>(), ["notes.txt"]);
}

#[test]
fn without_a_cache_the_output_folder_keeps_repairs() {
    let site = Site::empty().with("content/drafts/d.yaml", DRAFT).built();
    let receipt = site.read("public/.ti4site-pictures");
    site.write("public/.ti4site-pictures", format!("{}{:016}", &receipt[..16], 0));
    site.write(&format!("public/{REPAIRS}"), "");
    assert_eq!(site.built().read(&format!("public/{REPAIRS}")), "");
}
