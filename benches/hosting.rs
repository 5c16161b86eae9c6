//! `cargo bench --bench hosting`: how long a host takes from a commit to the site.
//!
//! It runs `scripts/ti4site.sh` on a site that has only content, with this repository's last
//! commit as its source. The crates are downloaded already, so that time is left out.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

/// A host starts each build from a fresh checkout.
fn deploy(scratch: &Path, checkout: &str) -> f64 {
    let (project, site) = (env!("CARGO_MANIFEST_DIR"), scratch.join(checkout));
    let mut init = Command::new(env!("CARGO_BIN_EXE_ti4site"));
    init.arg("init").arg(&site).args(["--source", &format!("file://{project}")]);
    assert!(init.stdout(Stdio::null()).status().unwrap().success());
    fs::remove_dir_all(site.join("content")).unwrap();
    let copied =
        Command::new("cp").arg("-r").arg(Path::new(project).join("content")).arg(&site).status();
    assert!(copied.unwrap().success());

    let mut build = Command::new("sh");
    build.current_dir(&site).args(["scripts/ti4site.sh", "build"]).env_remove("CARGO_TARGET_DIR");
    build.env("NETLIFY", "true").env("NETLIFY_CACHE_DIR", scratch.join("cache"));
    let start = Instant::now();
    let output = build.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    start.elapsed().as_secs_f64()
}

fn main() {
    let scratch = tempfile::tempdir().unwrap();
    let [first, later] = ["first", "later"].map(|checkout| deploy(scratch.path(), checkout));
    println!("| First build | Later builds |\n| ---: | ---: |\n| {first:.0} s | {later:.1} s |");
}
