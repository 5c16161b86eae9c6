//! Files that are not UTF-8.

use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};

use crate::support::*;

fn game(encoding: &'static Encoding, [first, second]: [&str; 2]) -> Vec<u8> {
    let text = format!("2025-01-01 ffa 10\r\n1st {first} 10 Sol\r\n2nd {second} 7 Yin\r\n");
    encoding.encode(&text).0.into_owned()
}

#[test]
fn a_windows_file_gives_its_own_names_and_says_how_it_was_read() {
    for (encoding, players) in [
        (WINDOWS_1250, ["Łukasz", "Michał"]),
        (WINDOWS_1251, ["Александр", "Наташа"]),
        (WINDOWS_1252, ["Jörg", "François"]),
        (WINDOWS_1254, ["Çağrı", "Ayşe"]),
    ] {
        let site = Site::with_games(game(encoding, players));
        assert_eq!(names(&site.stats()), players);
        let notice = site.run("check --strict").succeeds().stderr;
        assert_has(&notice, &[encoding.name(), players[0], "`encoding: "]);
    }
}

#[test]
fn the_setting_overrules_a_guess_for_all_files_or_for_one() {
    let site = Site::with_games(game(WINDOWS_1250, ["Łukasz", "Michał"]))
        .with("content/games/new.txt", GAME.replace("Ada", "Zoë"));
    for setting in ["windows-1252", "{games.txt: latin1}", "{content/games.txt: cp1252}"] {
        site.write("content/site.yaml", format!("encoding: {setting}"));
        assert_eq!(site.run("check").succeeds().stderr, "");
        assert_has(&names(&site.stats()).join(" "), &["£ukasz", "Zoë"]);
    }
    site.write("content/site.yaml", "encoding: polish");
    site.run("check").fails(&["site.yaml:1", "unknown encoding `polish`", "windows-1250"]);
}

/// Release 1 read such a file without the setting.
#[test]
fn utf16_without_a_mark_opens_after_the_step_that_its_error_names() {
    let clean = text_fixture("cases/clean.txt");
    let expected = Site::with_games(&clean).stats();
    for (label, bytes) in
        [("utf-16le", u16::to_le_bytes as fn(_) -> _), ("utf-16be", u16::to_be_bytes)]
    {
        let site = Site::with_games(clean.encode_utf16().flat_map(bytes).collect::<Vec<u8>>());
        site.run("check").fails(&["games.txt:1", "`encoding: {games.txt: utf-16le}` or utf-16be"]);
        assert_eq!(
            site.with("content/site.yaml", format!("encoding: {{games.txt: {label}}}")).stats(),
            expected
        );
    }
}

#[test]
fn a_file_of_two_encodings_shows_what_became_of_its_names() {
    let mixed = [GAME.replace("Ada", "Jörg").as_bytes(), b"# J\xf6rg"].concat();
    assert_has(&Site::with_games(mixed).run("check").succeeds().stderr, &["JÃ¶rg", "looks wrong"]);
}

#[test]
fn a_pick_never_saves_a_wrong_guess() {
    let file = "players: [Hélène, Bo, Cy]\norder: [Hélène, Bo, Cy]\nseed: 1\nformat: milty\n";
    let site = Site::empty().with("content/drafts/d.yaml", WINDOWS_1252.encode(file).0);
    site.run("draft pick d --slice 1").succeeds();
    let saved = std::fs::read(site.path("content/drafts/d.yaml")).unwrap();
    assert_eq!(
        WINDOWS_1252.decode(&saved).0,
        format!("{file}picks:\n  - {{player: Hélène, slice: 1}}\n")
    );
}
