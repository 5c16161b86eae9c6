//! The one way that tests reach the binary.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

pub const GAME: &str =
    "2025-03-15 free-for-all 10\n1st Ada 10 Winnu\n2nd Bruno 8 Nomad\n3rd Cleo 6 Arborec\n";
pub const SIX: &str = "players: [Ada, Bruno, Cleo, Dario, Elin, Farid]\n";

pub fn fixture(path: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path)).unwrap()
}

pub fn text_fixture(path: &str) -> String {
    String::from_utf8(fixture(path)).unwrap()
}

pub struct Site(tempfile::TempDir);

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<&mut Command> for Outcome {
    fn from(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Outcome {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self
    }

    /// Exit status 1, with each of `parts` in the message.
    #[track_caller]
    pub fn fails(self, parts: &[&str]) -> Self {
        assert_eq!(self.status, Some(1), "expected {parts:?}\n{}{}", self.stdout, self.stderr);
        assert_has(&self.stderr, parts);
        self
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.succeeds().stdout).unwrap()
    }
}

impl Site {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with_games(text: impl AsRef<[u8]>) -> Self {
        Self::empty().with("content/games.txt", text)
    }

    /// A copy of the project's own sample.
    pub fn sample() -> Self {
        Self::empty().with_folder("content", "content")
    }

    /// Copies one of the project's folders to `folder`.
    pub fn with_folder(self, folder: &str, source: &str) -> Self {
        for (path, bytes) in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(source)) {
            self.write(format!("{folder}/{path}").trim_start_matches('/'), bytes);
        }
        self
    }

    pub fn with(self, path: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(path, contents);
        self
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    #[track_caller]
    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
    }

    pub fn files(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        files_in(&self.path(folder))
    }

    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("TZ", "UTC");
        for variable in [
            "GITHUB_ACTIONS",
            "GITHUB_WORKSPACE",
            "GITHUB_STEP_SUMMARY",
            "GITHUB_REPOSITORY",
            "REPOSITORY_URL",
            "TI4SITE_CACHE",
            "CLICOLOR_FORCE",
            "NO_COLOR",
        ] {
            command.env_remove(variable);
        }
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_ti4site"));
        command.args(arguments);
        command
    }

    /// `line` is split at spaces.
    pub fn run(&self, line: &str) -> Outcome {
        self.run_with(line, &[])
    }

    pub fn run_with(&self, line: &str, more: &[&str]) -> Outcome {
        self.command(&line.split_whitespace().collect::<Vec<_>>()).args(more).into()
    }

    /// After a shell line such as `ulimit -f 1`.
    #[cfg(unix)]
    pub fn run_limited(&self, limits: &str, line: &str) -> Outcome {
        let script = format!("{limits}; exec \"$0\" {line}");
        // Each thread reserves address space, and machines differ in how many they start.
        self.program("sh")
            .env("RAYON_NUM_THREADS", "2")
            .args(["-c", &script, env!("CARGO_BIN_EXE_ti4site")])
            .into()
    }

    #[track_caller]
    pub fn built(self) -> Self {
        self.run("build").succeeds();
        self
    }

    #[track_caller]
    pub fn stats(&self) -> Value {
        self.run("stats --json").json()
    }

    /// What `check --list` shows, as "2025-03-15 1Ada 2Bruno" for each game.
    #[track_caller]
    pub fn games(&self) -> Vec<String> {
        let listing = self.run("check --list").succeeds().stdout;
        let outline = |(header, seats): (&str, &str)| {
            let seats = seats.lines().filter(|line| line.contains(" line ")).map(|line| {
                let words: Vec<_> = line.split_whitespace().collect();
                format!(" {}{}", &words[0][..1], words[1])
            });
            header.split(' ').next().unwrap().to_owned() + &seats.collect::<String>()
        };
        let (games, _rest) = listing.rsplit_once("\n\n").unwrap_or_default();
        games.split("\n\n").filter_map(|game| game.split_once('\n')).map(outline).collect()
    }

    /// What a reader sees in the main part of a built page, with single spaces between elements.
    #[track_caller]
    pub fn page(&self, folder: &str) -> String {
        self.text_of(&format!("{folder}/index.html"))
    }

    #[track_caller]
    pub fn text_of(&self, path: &str) -> String {
        main_text(&self.read(&format!("public/{path}")))
    }

    /// Like `page`, without plots, maps and scripts.
    #[track_caller]
    pub fn prose(&self, folder: &str) -> String {
        self.prose_of(&format!("{folder}/index.html"))
    }

    #[track_caller]
    pub fn prose_of(&self, path: &str) -> String {
        let mut html = self.read(&format!("public/{path}"));
        for (start, end) in [("<svg", "</svg>"), ("<script", "</script>")] {
            while let Some((before, rest)) = html.split_once(start) {
                html = before.to_owned() + rest.split_once(end).unwrap().1;
            }
        }
        main_text(&html)
    }
}

fn main_text(html: &str) -> String {
    let pieces = html.split_once("<main").unwrap().1.split('<');
    let texts = pieces.map(|piece| piece.split_once('>').map_or("", |(_, text)| text));
    texts.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ").replace("&#39;", "'")
}

fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = walkdir::WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter(|entry| entry.file_type().is_file());
    let name =
        |path: &Path| path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
    files.map(|file| (name(file.path()), fs::read(file.path()).unwrap())).collect()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "missing {part:?} in:\n{text}");
    }
}

#[track_caller]
pub fn assert_near(actual: &Value, expected: f64) {
    assert!((actual.as_f64().unwrap() - expected).abs() < 1e-3, "{actual} is not {expected}");
}

#[track_caller]
pub fn row<'a>(stats: &'a Value, kind: &str, name: &str) -> &'a Value {
    stats[kind]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["name"] == name)
        .unwrap_or_else(|| panic!("no {name}"))
}

pub fn names(stats: &Value) -> Vec<&str> {
    stats["players"].as_array().unwrap().iter().map(|row| row["name"].as_str().unwrap()).collect()
}

/// Every link of every page is relative, stays inside the site and names a file, which is what
/// makes one build work at a root, under a sub-path and from disk.
#[track_caller]
pub fn assert_links_work(site: &Site, folder: &str) {
    let files = site.files(folder);
    let mut checked = 0;
    for (path, bytes) in
        files.iter().filter(|(path, _)| path.ends_with(".html") && *path != "404.html")
    {
        let html = String::from_utf8_lossy(bytes);
        let links = [" href=\"", " src=\""]
            .map(|start| html.split(start).skip(1).map(|rest| rest.split('"').next().unwrap()));
        for link in links.into_iter().flatten().filter(|link| !link.starts_with("https://")) {
            let (target, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = percent_encoding::percent_decode_str(target.split('?').next().unwrap())
                .decode_utf8_lossy();
            let mut parts: Vec<&str> = path.split('/').collect();
            if !target.is_empty() {
                parts.pop();
                for part in target.split('/') {
                    match part {
                        ".." => assert!(parts.pop().is_some(), "{path}: {link} leaves the site"),
                        _ => parts.push(part),
                    }
                }
            }
            let found =
                files.get(&parts.join("/")).unwrap_or_else(|| panic!("{path}: {link} is broken"));
            let has_anchor =
                || String::from_utf8_lossy(found).contains(&format!(" id=\"{anchor}\""));
            assert!(anchor.is_empty() || has_anchor(), "{path}: {link} has no anchor");
            checked += 1;
        }
    }
    assert!(checked > 20);
}

/// These results belong to the people who played them, so the project holds no copy.
pub fn real_league(path: &str) -> String {
    let folder = PathBuf::from(std::env::var_os("TI4SITE_LEAGUES").expect("set TI4SITE_LEAGUES"));
    std::fs::read_to_string(folder.join(path)).unwrap()
}
