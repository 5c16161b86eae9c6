//! A site with few games shows only what they can say.

use crate::support::*;

/// Ada and Bruno play Sol and Yin every time. The third seat has a new player and faction.
fn site_of(count: usize) -> Site {
    let others = ["Saar", "Winnu", "Muaat", "Naalu", "Hacan", "Nekro", "Mentak", "Arborec"];
    let game = |(faction, day): (&&str, usize)| {
        format!(
            "2026-01-0{day} ffa 10\n1st Ada 10 Sol\n2nd Bruno 8 Yin\n3rd \"P {day}\" 5 {faction}\n\n"
        )
    };
    Site::with_games(others.iter().zip(1..).take(count).map(game).collect::<String>()).built()
}

#[test]
fn plots_ranks_and_grids_wait_until_they_say_something() {
    let (young, grown) = (site_of(3), site_of(6));
    for (page, part) in [
        ("", "class=\"chart"),
        ("", "class=\"rank"),
        ("players", "class=\"chart"),
        ("players", "class=\"rank"),
        ("factions", "class=\"chart"),
        ("factions", "class=\"rank"),
        ("players/ada", "class=\"chart"),
        ("head-to-head", "Who has played what"),
        ("records", "Activity"),
    ] {
        let has_it = |site: &Site| site.read(&format!("public/{page}/index.html")).contains(part);
        assert_eq!((has_it(&young), has_it(&grown)), (false, true), "{part} in {page}");
    }
    assert_has(&grown.page("head-to-head"), &["Sol 6/6", "Yin · 0/6"]);
}

#[test]
fn one_game_is_a_dot_and_the_way_to_a_name_is_level() {
    let page = site_of(8).read("public/factions/index.html");
    let paths_of = |class: &str| -> Vec<Vec<String>> {
        let groups = page.split("<g class=\"").filter(|group| group.starts_with(class));
        let paths = groups.filter_map(|group| group.split_once("<path d=\"M")?.1.split_once('"'));
        paths.map(|(path, _)| path.split(' ').map(String::from).collect()).collect()
    };
    let (dots, leaders) = (paths_of("line faint lone\""), paths_of("name\""));
    assert!(!dots.is_empty() && dots.iter().all(|path| path[..2] == path[2..]), "{dots:?}");
    assert!(leaders.iter().any(|path| path[0] != path[2]), "{leaders:?}");
    assert!(leaders.iter().all(|path| path[1] == path[3]), "{leaders:?}");
}
