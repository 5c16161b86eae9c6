//! Each figure on a league small enough to work out on paper.

use crate::support::*;

/// Four games: a tie for second, a team game, and two games of three.
fn league() -> Site {
    let games = "\
2024-05-01 free-for-all 10 6h
1st Ada 10 Winnu
2nd Bruno 8 Nomad
2nd Cleo 8 Arborec
4th Dario 2 Sol

2024-05-20 teams 14 8h
1st Ada 14 Winnu
1st Bruno 7 Sol
2nd Cleo 7 Nomad
2nd Dario 7 Arborec

2025-02-01 free-for-all 10 4h
1st Ada 11 Nomad
2nd Cleo 4 Winnu
3rd Bruno 3 Sol
rounds: 5

2025-03-01 free-for-all 10 5h
1st Cleo 10 Winnu
2nd Bruno 9 Sol
3rd Ada 5 Nomad
";
    Site::with_games(games).with("content/site.yaml", "shared_places: true\nprovisional_games: 3")
}

#[test]
fn wins_against_expected() {
    let stats = league().stats();
    let ada = row(&stats, "players", "Ada");
    // 1/4 + 1/2 + 1/3 + 1/3. For 3 of 4, Wilson's corrected 90% interval is 0.26294 to 0.98258.
    let expected = 17.0 / 12.0;
    assert_near(&ada["expected_wins"], expected);
    assert_near(&ada["win_ratio"]["ratio"], 3.0 / expected);
    assert_near(&ada["win_ratio"]["low"], 0.26294 * 4.0 / expected);
    assert_near(&ada["win_ratio"]["high"], 0.98258 * 4.0 / expected);
    assert_near(&row(&stats, "factions", "Arborec")["expected_wins"], 0.75);
    assert_near(&row(&stats, "factions", "Arborec")["win_ratio"]["low"], 0.0);
    let one_game = Site::with_games(GAME).stats();
    assert!(row(&one_game, "players", "Ada")["win_ratio"]["low"].as_f64().unwrap() < 1.0);
}

#[test]
fn forecast_scores() {
    assert_near(&league().stats()["forecast"]["chance"], (4.0_f64 * 2.0 * 3.0 * 3.0).ln() / 4.0);
    // After one duel the ratings are 1032 and 968. The rematch goes the other way.
    let duels = Site::with_games(
        "2025-01-01 ffa 10\n1st A 10 Sol\n2nd B 5 Yin\n\n2025-01-02 ffa 10\n1st B 10 Sol\n2nd A 5 Yin",
    );
    let second = 1.0 / (1.0 + 10.0_f64.powf(64.0 / 400.0));
    assert_near(&duels.stats()["forecast"]["elo"], -(0.5 * second).ln() / 2.0);
    assert_has(
        &duels.built().page("method"),
        &["A blind guess 50.0% 0.693", "Elo rating 45.2% 0.794"],
    );
}

#[test]
fn provisional_players_come_last_and_a_setting_picks_the_figure() {
    let site = league();
    let stats = site.stats();
    assert_eq!((names(&stats)[0], names(&stats)[3]), ("Ada", "Dario"));
    assert_eq!(stats["players"][3]["provisional"], true);
    // Ada 8.75, Cleo 6.75, Bruno 6.25, Dario 3.5.
    site.write(
        "content/site.yaml",
        "shared_places: true\nprovisional_games: 0\nrank_by: average_points",
    );
    assert_eq!(names(&site.stats()), ["Ada", "Cleo", "Bruno", "Dario"]);
    assert_has(&site.built().page(""), &["1 Ada 8.75", "4 Dario 3.50"]);
}

#[test]
fn the_ranking_figure_is_what_home_plots_and_a_game_changes() {
    let duels = "2025-01-01 ffa 10\n1st A 10 Sol\n2nd B 5 Yin\n\n2025-01-02 ffa 10\n1st B 10 Sol\n2nd A 7 Yin";
    // A's rating goes from 1032 by 64 times the chance that it gave them, 0.591.
    // A change is between the figures as they are shown: from 33% to 17%.
    for (figure, title, after_the_rematch) in [
        ("rating", "Rating", "994 −38"),
        ("average_rating", "Average rating", "1013 −19"),
        ("average_points", "Average points", "8.50 −1.50"),
        ("win_rate", "Scaled win rate", "17% −16%"),
    ] {
        let games = format!("{duels}\n\n{}", duels.replace("2025", "2026"));
        let site = Site::with_games(games).with("content/site.yaml", format!("rank_by: {figure}"));
        let site = site.built();
        assert_has(&site.read("public/index.html"), &[&format!("aria-label=\"{title} ")]);
        assert_has(&site.page("games/2025-01-02"), &[&format!("A Yin 7 {after_the_rematch}")]);
        assert_has(&site.page("players/a"), &[&format!("7 /10 {after_the_rematch}")]);
    }

    let site = league().built();
    let skill = row(&site.stats(), "players", "Cleo")["skill"].as_f64().unwrap().round();
    let home = site.read("public/index.html");
    assert_has(&home, &["aria-label=\"Skill ", &format!("Cleo {skill}")]);
    assert_has(&site.page("games/2025-03-01"), &[&format!("Cleo Winnu 10 {skill} +")]);
    assert!(!site.page("").contains("Rating") && !site.page("games/2025-03-01").contains("Rating"));
}

#[test]
fn joint_leaders_are_all_named() {
    let site = Site::with_games(
        "2025-01-01 teams 10\n1st A 10 Sol\n1st B 10 Yin\n2nd C 5 Saar\n2nd D 5 Winnu",
    );
    let site = site.with("content/site.yaml", "provisional_games: 0").built();
    assert_has(&site.page(""), &["Joint leaders A B skill"]);
}

#[test]
fn a_thinned_line_says_so() {
    let page = |games: u32| {
        let game = |year| GAME.replace("2025", &format!("{}", 1900 + year)) + "\n";
        Site::with_games((0..games).map(game).collect::<String>()).built().page("")
    };
    assert!(page(61).contains("is thinned") && !page(60).contains("is thinned"));
}

#[test]
fn a_players_best_faction_is_the_one_with_most_wins_or_else_the_best_places() {
    let site = league().built();
    assert_has(&site.page("players/ada"), &["Ada Best faction: Winnu , with 2 wins in 2 games"]);
    assert_has(&site.page("players/bruno"), &["Best faction: Sol , with 1 win in 3 games"]);
    assert_has(&site.page("players/cleo"), &["Best faction: Winnu , with 1 win in 2 games"]);
    assert!(!site.page("players/dario").contains("Best faction"));
    let second = Site::with_games(format!("{GAME}\n{}", GAME.replace("-15", "-16"))).built();
    assert_has(&second.page("players/bruno"), &["Nomad , with an average place of 2.0 in 2 games"]);
}

#[test]
fn a_wait_that_still_runs_can_be_the_longest() {
    let site = league().with("content/games/more.txt", GAME.replace("3rd Cleo", "3rd Dario"));
    site.write("content/games/last.txt", "2025-04-01 ffa 10\n1st Ada 10 Sol\n2nd Dario 2 Yin");
    assert_has(&site.built().page("records"), &["wait for a win 4 games, and counting Dario"]);
}

#[test]
fn head_to_head_leaves_out_teammates_and_ties() {
    let site = league().built();
    // Bruno against Ada: behind, teammates, behind, ahead. Against Cleo: tied, ahead, behind, behind.
    assert_has(
        &site.page("players/bruno"),
        &[
            "Cleo 4 1 2",
            "Ada 3 1 2",
            "Dario 2 2 0",
            "Nemesis Ada",
            "Partner Games Wins Expected Avg place Ada 1 1 0.5 1.0",
        ],
    );
    assert_has(
        &site.page("players/ada"),
        &[
            "Favourite opponent Cleo finished behind in 3 of their 4",
            "Winnu 2 2 0.8 1.0",
            "Never played Arborec",
        ],
    );
    assert!(!site.page("players/dario").contains("Nemesis"));
    assert_has(
        &site.page("head-to-head"),
        &["Ada Cleo Bruno Dario Ada 3–1 2–1 2–0", "Ada Bruno 1 1 0.5"],
    );
}

#[test]
fn records_and_activity() {
    let site = league().built();
    assert_has(
        &site.page("records"),
        &[
            "Most wins in a row 3 Ada 1 Feb 2025",
            "Widest winning margin 7 VP Ada 1 Feb 2025",
            "Longest wait for a win 3 games Cleo 1 Mar 2025",
            "Longest game 8h Won by Ada Bruno 20 May 2024",
            "Shortest game 4h",
            "Fewest rounds 5",
            "2025 1 1 2 2024 2 2",
        ],
    );
}

#[test]
fn records_use_the_figure_that_the_site_ranks_by() {
    let duel = Site::with_games("2025-01-01 ffa 10\n1st A 10 Sol\n2nd B 5 Yin").built();
    let skill = row(&duel.stats(), "players", "A")["skill"].as_f64().unwrap().round();
    let gain = format!("Biggest gain in skill +{} A", skill - 1000.0);
    assert_has(&duel.page("records"), &[&format!("Highest skill {skill} A"), &gain]);
    let duel = duel.with("content/site.yaml", "rank_by: rating").built();
    assert_has(&duel.page("records"), &["Highest rating 1032 A", "Biggest gain in rating +32 A"]);
    // After three games, Ada has won among 4, 4 and 3 players: 11 / 18.
    let site = league()
        .with("content/site.yaml", "shared_places: true\nprovisional_games: 3\nrank_by: win_rate")
        .built();
    assert_has(&site.page("records"), &["Highest scaled win rate 61% Ada"]);
    for (path, bytes) in site.files("public").iter().filter(|(path, _)| path.ends_with(".html")) {
        let text = String::from_utf8_lossy(bytes).to_lowercase();
        let unlabelled = text.replace("scaled win rate", "").replace("win rate is scaled", "");
        assert!(!unlabelled.contains("win rate"), "{path}");
    }
}

#[test]
fn the_duration_line() {
    // Three players average 270 minutes and four 420. The games lie 30, 30, 60 and 60 off the line.
    let site = league().built();
    let fit = &site.stats()["duration"];
    assert_near(&fit["minutes_per_player"], 150.0);
    assert_near(&fit["intercept"], -180.0);
    assert_near(&fit["scatter"], 4500.0_f64.sqrt());
    assert_has(&site.page("records"), &["3 4h 30m 4h 30m 2 4 7h 7h 2 5 9h 30m – 0 Each"]);
    assert!(!Site::with_games(GAME).built().page("records").contains("How long"));
}

#[test]
fn a_game_of_many_days_is_shown_but_is_no_table_time() {
    let game = "2025-04-01 ffa 10 47d\n1st Ada 10 Sol\n2nd Bruno 5 Yin\n3rd Cleo 4 Saar";
    let table = "date,duration,player,points\n2025-04-02,1 day,Ada,10\n2025-04-02,1 day,Bruno,3";
    let site = league().with("content/games/online.txt", game);
    let site = site.with("content/games/online.csv", table).built();
    assert_has(&site.page("games/2025-04-01"), &["47 days"]);
    assert_has(&site.page("games/2025-04-02"), &["1 day"]);
    assert_near(&site.stats()["duration"]["minutes_per_player"], 150.0);
    assert_has(&site.page("records"), &["Longest game 8h", "3 4h 30m 4h 30m 2"]);
    assert_has(&site.page(""), &["23 hours at the table"]);
}

#[test]
fn seasons_by_year_or_by_name() {
    let site = league().built();
    assert_has(
        &site.page("seasons/2024"),
        &["table: Ada", "1 Ada 2 2 0.8 2.7× 1.0", "2 Bruno 1 2"],
    );
    // One win each in two games, so average points decide: 7.5 against 7.
    assert_has(&site.page("seasons/2025"), &["table: Ada", "2 Cleo 1 2"]);
    for page in ["", "seasons/2025", "players/ada"].map(|folder| site.page(folder)) {
        assert!(!page.contains("Champion") && !page.contains("Season champion"), "{page}");
    }
    assert!(!site.text_of("players/ada/season-2025.html").contains("champion"));
    site.write(
        "content/site.yaml",
        "shared_places: true\nseasons: [{name: Open, from: 2024-05-20}]",
    );
    let site = site.built();
    assert_has(&site.page("seasons/open"), &["Champion so far: Ada"]);
    site.write("content/site.yaml", "shared_places: true\nseasons:\n- {name: Spring, from: 2024-05-01}\n- {name: Finals, from: 2025-03-01, to: 2025-03-01}");
    let site = site.built();
    assert_has(
        &site.page("seasons/spring"),
        &["1 May 2024 to 28 Feb 2025", "Champion: Ada after 3 games"],
    );
    assert_has(&site.page("players/ada"), &["Champion of Spring"]);
    assert_has(&site.page("seasons/finals"), &["Top of the table: Cleo after 1 game"]);
}

#[test]
fn a_first_game_is_even_and_a_long_losers_win_is_an_upset() {
    assert_has(&league().built().page("games/2024-05-01"), &["25% 2 Bruno", "25% 4 Dario"]);
    let duel = |day: u32, a: &str, b: &str| {
        format!("2025-01-{day:02} ffa 10\n1st {a} 10 Sol\n2nd {b} 5 Yin\n\n")
    };
    let site = Site::with_games(
        (1..=12).map(|day| duel(day, "A", "B")).collect::<String>() + &duel(13, "B", "A"),
    )
    .built();
    assert!(
        site.page("games/2025-01-13").contains("Upset")
            && !site.page("games/2025-01-12").contains("Upset")
    );
    assert_has(&site.page("records"), &["Biggest upset", "chance B 13 Jan 2025"]);
}

#[test]
fn drafts_are_joined_to_their_results() {
    let game = "2025-03-15 ffa 10 7h\n1st Cleo 10 Naalu\n2nd Elin 9 Saar\n3rd Ada S 8 Yssaril\n4th Bruno 7 Xxcha\n5th Dario 6 Titans\n6th Ada B 5 Yin";
    let site = Site::with_games(game)
        .with("content/drafts/played.yaml", fixture("drafts/played.yaml"))
        .built();
    // Cleo picked third, and sat fourth with a slice worth 10. Two other slices are worth 10.
    assert_has(
        &site.page("draft-stats"),
        &[
            "Speaker 0 of 1 2.0 2nd 0 of 1 6.0 3rd 0 of 1 5.0 4th 1 of 1 1.0",
            "9 0 of 1 2.0 10 1 of 3 4.0 11 0 of 2 3.5",
            "1st 0 of 1 3.0 2nd 0 of 1 4.0 3rd 1 of 1 1.0",
            "Naalu 100% 1 of 1 0% 0 of 1",
            "Winnu 0% 0 of 1 100% 1 of 1",
            "Dario 1 0 0",
            "Cleo 0 1 0",
        ],
    );
    assert_has(&site.page("drafts/played"), &["Cleo 17% to win"]);

    // Before it is played, the chances are today's and the length comes from earlier games.
    site.write("content/games.txt", game.replace("Naalu", "Sol"));
    let page = site.built().page("drafts/played");
    assert_has(&page, &["Expect about 7h, going by 1 timed game"]);
    let chance = |name: &str| -> f64 {
        page.split(" to win")
            .find_map(|part| {
                part.rsplit_once(&format!("{name} "))?.1.strip_suffix('%')?.parse().ok()
            })
            .unwrap()
    };
    assert!(chance("Cleo") > chance("Elin") && chance("Elin") > chance("Ada B"));
}

#[test]
fn a_season_in_review() {
    let site = league();
    site.write("content/site.yaml", "shared_places: true\nrank_by: average_points");
    let site = site.built();
    // Bruno: 3rd on 3 and 2nd on 9, in 4 and 5 hours. His average goes from (8 + 5) / 2 to 25 / 4.
    assert_has(
        &site.text_of("players/bruno/season-2025.html"),
        &[
            "Bruno in 2025 3rd of 3",
            "Wins 0 in 2 games; luck gives 0.7 Average points 6.25 −0.25 over the season",
            "Average place 2.5 on 6.0 points of 10 Hours 9",
            "Best game 1 Mar 2025 2nd of 3, as Sol",
            "Played most Sol 0 wins in 2 games",
            "Met most Ada Bruno finished ahead in 1 of their 2 games",
        ],
    );
    assert!(!site.text_of("players/ada/season-2024.html").contains("Season champion"));
    let third = "2024-06-01 ffa 10\n1st Ada 10 Sol\n2nd Bruno 5 Yin";
    let site = site.with("content/games/third.txt", third).built();
    assert_has(&site.text_of("players/ada/season-2024.html"), &["Honours Season champion"]);
    assert!(!site.path("public/players/dario/season-2025.html").exists());
    assert_links_work(&site, "public");
}
