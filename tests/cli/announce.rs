//! `announce`, which gives Discord the games that are new.

use serde_json::{Value, json};

use crate::league;
use crate::support::{GAME, Site, assert_has};

const NEXT: &str = "2025-04-05 ffa 10\n1st Bruno 10 Sol\n2nd Ada 7 Yin\n3rd Cleo 5 Saar\n";

fn published(games: &str) -> Site {
    let site = Site::with_games(games).built();
    site.write("old.csv", site.read("public/data/results.csv"));
    site
}

/// Each message's only embed, once it is found to be within Discord's limits.
#[track_caller]
fn embeds(site: &Site) -> Vec<Value> {
    let said = site.run("announce --since old.csv --base-url https://example.org/club").succeeds();
    let embed = |line: &str| {
        let message: Value = serde_json::from_str(line).unwrap();
        assert_eq!(message["allowed_mentions"], json!({"parse": []}));
        let embed = message["embeds"][0].clone();
        let [title, description, footer] =
            [&embed["title"], &embed["description"], &embed["footer"]["text"]]
                .map(|text| text.as_str().unwrap().encode_utf16().count());
        assert!(title <= 256 && description <= 4096 && title + description + footer <= 6000);
        embed
    };
    said.stdout.lines().map(embed).collect()
}

#[test]
fn a_new_game_has_its_result_news_link_and_picture() {
    let earlier: String =
        (1..4).map(|year| GAME.replace("2025", &format!("202{year}")) + "\n").collect();
    let site = published(&earlier);
    assert_eq!(embeds(&site), [] as [Value; 0]);
    site.write("content/games/next.txt", NEXT);
    let [embed] = &embeds(&site)[..] else { panic!() };
    assert_eq!(embed["title"], "5 Apr 2025 · Bruno won as Federation of Sol");
    let start = "🥇 Bruno (Sol) 10\n🥈 Ada (Yin) 7\n🥉 Cleo (Saar) 5\n\n• Bruno's first win, in their fourth game.";
    assert_has(embed["description"].as_str().unwrap(), &[start]);
    site.run("build --base-url https://example.org/club").succeeds();
    for (url, file) in [(&embed["url"], "index.html"), (&embed["image"]["url"], "")] {
        let path = url.as_str().unwrap().replace("https://example.org/club", "public") + file;
        assert!(site.path(&path).is_file(), "{path}");
    }
}

#[test]
fn a_correction_of_any_kind_is_no_new_game() {
    let site = published(GAME);
    let address = site.files("public/games").into_keys().find(|path| path.contains("--")).unwrap();
    let replaces = format!("replaces: {}\n", address.split('/').next().unwrap());
    let other = "2025-06-01 ffa 14\n1st Xi 14 Hacan\n2nd Yan 3 Muaat\n";
    let rematch = NEXT.replace("04-05", "03-15");
    for (case, games) in [
        GAME.replace(" 8 ", " 9 "),
        GAME.replace("Ada", "Ida"),
        GAME.replace("03-15", "03-22"),
        GAME.replace("03-15", "03-22").replace(" 8 ", " 9 "),
        GAME.replace("Ada 10 Winnu", "Zoe 10 Hacan") + "4th Yan 2 Muaat\n",
        format!("{GAME}\n{other}{replaces}"),
        format!("{GAME}\n2025-03-15 ffa 10\n{replaces}withdrawn: yes\n"),
        GAME.replace("03-15", "03-14").replace("Cleo", "Kaia"),
    ]
    .into_iter()
    .enumerate()
    {
        site.write("content/games.txt", &games);
        assert_eq!(embeds(&site).len(), 0, "{games}");
        // Where little or nothing of a game is left, a rematch that day is taken for it.
        for new in [NEXT, &rematch].into_iter().take(if matches!(case, 4 | 6 | 7) { 1 } else { 2 })
        {
            site.write("content/games.txt", format!("{new}\n{games}"));
            let [embed] = &embeds(&site)[..] else { panic!("{games}") };
            assert_has(embed["title"].as_str().unwrap(), &["Bruno won as Federation of Sol"]);
        }
    }
}

#[test]
fn a_few_games_are_posted_in_order_and_many_are_summed_up() {
    let site = published("");
    site.write("content/games.txt", format!("{NEXT}\n{GAME}"));
    let titles: Vec<_> = embeds(&site).iter().map(|embed| embed["title"].to_string()).collect();
    assert!(titles.len() == 2 && titles[0].contains("15 Mar") && titles[1].contains("5 Apr"));
    site.write("content/games.txt", league::games(40, 9));
    let [summary] = &embeds(&site)[..] else { panic!() };
    assert_eq!(summary["title"], "40 new games");
    assert_has(summary["description"].as_str().unwrap(), &["And 32 earlier games."]);
}

#[test]
fn names_stay_text_and_fit() {
    let site = published("");
    site.write(
        "content/games.txt",
        GAME.replace("Ada", "\"@everyone **[a](http://b)** <@1> :x:\""),
    );
    let expected = r"🥇 \@everyone \*\*\[a\](http\://b)\*\* \<\@1> \:x: (Winnu) 10";
    assert_has(embeds(&site)[0]["description"].as_str().unwrap(), &[expected]);
    let row = |seat: usize| format!("{} {seat}{} 10 Sol\n", seat / 4 + 1, "𝕏*".repeat(39));
    let rows: String = (0..8).map(row).collect();
    site.write(
        "content/games.txt",
        format!("2025-01-01 teams 10\ntitle: {}\n{rows}", "_".repeat(200)),
    );
    assert!(embeds(&site)[0]["title"].as_str().unwrap().ends_with('…'));
}

#[test]
fn without_the_old_results_nothing_is_printed() {
    let site = Site::with_games(GAME);
    assert_eq!(site.run("announce --since old.csv").fails(&["old.csv"]).stdout, "");
    for text in ["", "<!doctype html>\n<p>Sign in", "game,date,player,faction,place,points\n1,2"] {
        site.write("old.csv", text);
        let said = site.run("announce --since old.csv").fails(&["not a site's results.csv"]);
        assert_eq!(said.stdout, "");
    }
}
