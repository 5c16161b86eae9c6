//! `cargo bench`: times the real binary and prints the tables of `docs/performance.md`.
//!
//! It needs `cp` and `sync`, and reads peak memory from Linux's `/proc`.

mod league;
mod preview;

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use self::preview::Preview;

fn ti4site(root: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ti4site"));
    command.current_dir(root).args(arguments).stdout(Stdio::null()).stderr(Stdio::null());
    command
}

/// In milliseconds.
fn time(command: &mut Command) -> f64 {
    let start = Instant::now();
    assert!(command.status().unwrap().success(), "{command:?} failed");
    start.elapsed().as_secs_f64() * 1000.0
}

/// Lets the disk finish earlier work first, which would otherwise slow whichever came next.
fn time_writing(command: &mut Command) -> f64 {
    time(&mut Command::new("sync"));
    time(command)
}

fn sorted(times: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut times: Vec<f64> = times.collect();
    times.sort_by(f64::total_cmp);
    times
}

fn median(runs: usize, run: impl FnMut(usize) -> f64) -> f64 {
    sorted((0..runs).map(run))[runs / 2]
}

fn site(scratch: &Path, name: &str, games: &str) -> std::path::PathBuf {
    let root = scratch.join(name);
    fs::create_dir_all(root.join("content/drafts")).unwrap();
    fs::write(root.join("content/games.txt"), games).unwrap();
    root
}

fn peak_megabytes(command: &mut Command) -> u64 {
    let (mut process, mut peak) = (command.spawn().unwrap(), 0);
    while process.try_wait().unwrap().is_none() {
        let status =
            fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak =
            line.and_then(|line| line.trim_end_matches("kB").trim().parse().ok()).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    peak / 1024
}

/// From saving one more game to having the home page that shows it.
fn save_to_page(root: &Path, games: &str) -> f64 {
    let preview = Preview::start(&mut ti4site(root, &["serve", "--watch"]));
    median(9, |run| {
        let winner = format!("Newcomer {run}");
        let text = format!(
            "{games}2025-06-01 ffa 10\n1st {winner} 10 Sol\n2nd {} 9 Yin\n",
            league::player(0)
        );
        let saved = Cell::new(Instant::now());
        let save = || {
            std::thread::sleep(Duration::from_millis(200));
            saved.set(Instant::now());
            fs::write(root.join("content/games.txt"), &text).unwrap();
        };
        preview.reload_after(save, "/", |page| page.contains(&winner));
        saved.get().elapsed().as_secs_f64() * 1000.0
    })
}

fn leagues(scratch: &Path) {
    println!(
        "| Games | Players | Files | Size | Largest page | `build` | `cp -r` | Ratio | Peak memory | Unchanged `build` | `stats` | Save to page |"
    );
    println!("|{}", " ---: |".repeat(12));
    for (count, players) in [(30, 10), (300, 45), (1_000, 150), (10_000, 1_500)] {
        let games = league::games(count, players);
        let root = site(scratch, &format!("league-{count}"), &games);
        let memory = peak_megabytes(&mut ti4site(&root, &["build"]));
        // Taken in turns, so that both meet the disk in the same mood.
        let pairs: Vec<(f64, f64)> = (0..7)
            .map(|run| {
                let build =
                    time_writing(&mut ti4site(&root, &["build", "--out", &format!("out-{run}")]));
                (
                    build,
                    time_writing(Command::new("cp").current_dir(&root).args([
                        "-r",
                        "public",
                        &format!("copy-{run}"),
                    ])),
                )
            })
            .collect();
        let (build, copy) = (median(7, |run| pairs[run].0), median(7, |run| pairs[run].1));
        let unchanged = median(5, |_| time_writing(&mut ti4site(&root, &["build"])));
        let stats = median(9, |_| time(&mut ti4site(&root, &["stats"])));

        let files = walkdir::WalkDir::new(root.join("public"))
            .into_iter()
            .flatten()
            .filter(|entry| entry.file_type().is_file());
        let sizes: Vec<(bool, u64)> = files
            .map(|file| {
                (
                    file.path().extension().is_some_and(|e| e == "html"),
                    file.metadata().unwrap().len(),
                )
            })
            .collect();
        let total = sizes.iter().map(|(_, size)| size).sum::<u64>() as f64 / 1e6;
        let largest = sizes
            .iter()
            .filter(|(is_page, _)| *is_page)
            .map(|(_, size)| size / 1000)
            .max()
            .unwrap();
        println!(
            "| {count} | {players} | {} | {total:.1} MB | {largest} KB | {build:.0} ms | {copy:.0} ms | {:.1} | {memory} MB | {unchanged:.0} ms | {stats:.0} ms | {:.0} ms |",
            sizes.len(),
            build / copy,
            save_to_page(&root, &games),
        );
    }
}

/// 30 games with their link previews, and then with ten of a phone's photos too.
fn pictures(scratch: &Path) {
    println!(
        "\n| 30 games with | `build` | Unchanged `build` | Save to page |\n| --- |{}",
        " ---: |".repeat(3)
    );
    let grain = |x: u32, y: u32| {
        image::Rgb([x / 20, y / 15, 90].map(|level| (level + (x * y * 7919) % 23) as u8))
    };
    let photo = image::RgbImage::from_fn(4032, 3024, grain);
    for (name, photos) in
        [("Link previews", 0), ("Link previews and 10 photos of 12 million pixels", 10)]
    {
        let mut games = league::games(30, 10).trim_end().to_owned() + "\n";
        let root = site(scratch, &format!("photos-{photos}"), "");
        fs::create_dir(root.join("content/photos")).unwrap();
        for number in 0..photos {
            photo.save(root.join(format!("content/photos/{number}.jpg"))).unwrap();
            games += &format!("photo: {number}.jpg\n");
        }
        fs::write(root.join("content/games.txt"), &games).unwrap();
        let build = |run: usize| {
            let out = format!("out-{run}");
            time_writing(&mut ti4site(
                &root,
                &["build", "--base-url", "https://example.org/", "--out", &out],
            ))
        };
        let (first, unchanged) = (median(5, build), median(5, build));
        println!(
            "| {name} | {first:.0} ms | {unchanged:.0} ms | {:.0} ms |",
            save_to_page(&root, &games)
        );
    }
}

/// A dash stands for settings that are refused.
fn draws(scratch: &Path) {
    println!("\n| `draft new` | 3 players | 4 | 5 | 6 | 7 | 8 |\n| --- |{}", " ---: |".repeat(6));
    let kinds = [
        "competitive",
        "competitive --board rulebook",
        "competitive --minor-factions",
        "milty",
        "milty --board rulebook",
        "milty-eq",
        "milty-eq --board rulebook",
        "milty-eq --minor-factions",
        "nucleus",
    ];
    for kind in kinds {
        let cell = |players: usize| {
            let times = ["base", "base,pok", "base,pok,te", "base,pok,te,ds"].map(|sets| {
                let root = site(scratch, &format!("{kind} {sets} {players}"), "");
                let names = (0..players).map(league::player).collect::<Vec<_>>().join(",");
                let draw = |seed: usize| {
                    let line = format!("draft new d{seed} --seed {seed} --sets {sets} --tile-sets {sets} --format {kind}");
                    let mut command = ti4site(&root, &line.split(' ').collect::<Vec<_>>());
                    command.args(["--players", &names]);
                    command
                };
                let is_possible = draw(51).status().unwrap().success();
                (0..51).filter(|_| is_possible).map(|seed| time(&mut draw(seed))).collect::<Vec<_>>()
            });
            match &sorted(times.into_iter().flatten())[..] {
                [] => "–".to_owned(),
                times => format!("{:.0} / {:.0}", times[times.len() / 2], times[times.len() - 1]),
            }
        };
        println!("| `{kind}` | {} |", (3..=8).map(cell).collect::<Vec<_>>().join(" | "));
    }
}

fn many_drafts(scratch: &Path) {
    println!();
    for sets in ["base, pok", "base, pok, te"] {
        let root = site(scratch, &format!("drafts {sets}"), "");
        let names = (0..6).map(league::player).collect::<Vec<_>>().join(", ");
        for seed in 0..100 {
            fs::write(
                root.join(format!("content/drafts/d{seed}.yaml")),
                format!("players: [{names}]\nseed: {seed}\nsets: [{sets}]\n"),
            )
            .unwrap();
        }
        let build = median(5, |run| {
            time_writing(&mut ti4site(&root, &["build", "--out", &format!("out-{run}")]))
        });
        println!("100 six-player drafts ({sets}) build in {build:.0} ms.");
    }
}

/// With as many players as there are warnings of each kind.
fn many_warnings(scratch: &Path) {
    println!();
    for count in [500, 5_000] {
        let root = site(scratch, &format!("warnings-{count}"), &league::games(count, count));
        let links: String = (0..count)
            .map(|n| format!("## Part {n}\n[a](/players/nobody-{n}/) [b](#nothing-{n})\n"))
            .collect();
        for folder in ["pages", "players"] {
            fs::create_dir(root.join("content").join(folder)).unwrap();
        }
        fs::write(root.join("content/pages/links.md"), links).unwrap();
        for number in 0..count {
            fs::write(root.join(format!("content/players/Nobody {number}.md")), "Text.").unwrap();
        }
        let check = median(3, |_| time(&mut ti4site(&root, &["check"])));
        println!("{count} games and {} warnings are checked in {check:.0} ms.", 3 * count);
    }
}

fn main() {
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let parts = [
        ("leagues", leagues as fn(&Path)),
        ("pictures", pictures),
        ("draws", draws),
        ("drafts", many_drafts),
        ("warnings", many_warnings),
    ];
    let asked: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (_, part) in
        parts.iter().filter(|(name, _)| asked.is_empty() || asked.iter().any(|word| word == name))
    {
        part(scratch.path());
    }
}
