//! Photos, portraits and link previews.

use std::io::Cursor;

use exif::{Field, In, Tag, Value};
use image::codecs::{jpeg::JpegEncoder, png::PngEncoder, webp::WebPEncoder};
use image::{ImageEncoder, Rgb, RgbImage};

use crate::support::*;

const TURN_RIGHT: u16 = 6;
const CAMERA: &[u8] = b"Ada's phone";
const GAME_FOLDER: &str = "public/games/2025-03-15--";

/// As a phone writes it.
fn exif(orientation: u16) -> Vec<u8> {
    let degrees =
        |whole| Value::Rational(vec![(whole, 1).into(), (31, 1).into(), (1234, 100).into()]);
    let fields = [
        (Tag::Orientation, Value::Short(vec![orientation])),
        (Tag::Model, Value::Ascii(vec![CAMERA.to_vec()])),
        (Tag::GPSLatitude, degrees(52)),
        (Tag::GPSLongitude, degrees(13)),
    ];
    let fields = fields.map(|(tag, value)| Field { tag, ifd_num: In::PRIMARY, value });
    let (mut writer, mut bytes) = (exif::experimental::Writer::new(), Cursor::new(Vec::new()));
    fields.iter().for_each(|field| writer.push_field(field));
    writer.write(&mut bytes, false).unwrap();
    bytes.into_inner()
}

/// Its left half is red, so that is its top once it is turned.
fn photo(format: &str, width: u32, height: u32) -> Vec<u8> {
    fn write(picture: RgbImage, mut encoder: impl ImageEncoder) {
        encoder.set_exif_metadata(exif(TURN_RIGHT)).unwrap();
        picture.write_with_encoder(encoder).unwrap();
    }
    let pixel = |x, _| Rgb(if x < width / 2 { [250, 0, 0] } else { [0, 0, 250] });
    let (picture, mut bytes) = (RgbImage::from_fn(width, height, pixel), Vec::new());
    match format {
        "png" => write(picture, PngEncoder::new(&mut bytes)),
        "webp" => write(picture, WebPEncoder::new_lossless(&mut bytes)),
        _ => write(picture, JpegEncoder::new(&mut bytes)),
    }
    bytes
}

fn has(bytes: &[u8], part: &[u8]) -> bool {
    memchr::memmem::find(bytes, part).is_some()
}

fn has_seconds_of_position(bytes: &[u8]) -> bool {
    has(bytes, &[0, 0, 4, 210, 0, 0, 0, 100])
}

/// The one file whose path starts and ends so.
#[track_caller]
fn published(site: &Site, start: &str, end: &str) -> Vec<u8> {
    let mut files = site.files("");
    files.retain(|path, _| path.starts_with(start) && path.ends_with(end));
    assert_eq!(files.len(), 1, "{start}…{end}");
    files.into_values().next().unwrap()
}

#[track_caller]
fn assert_upright(bytes: &[u8], size: (u32, u32)) {
    let picture = image::load_from_memory(bytes).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), size);
    assert!(picture.get_pixel(size.0 - 2, 2)[0] > 200 && picture.get_pixel(2, size.1 - 2)[2] > 200);
    assert!(exif::Reader::new().read_from_container(&mut Cursor::new(bytes)).is_err());
    assert!(!has_seconds_of_position(bytes));
}

#[test]
fn photos_are_small_upright_and_placeless() {
    assert!(has_seconds_of_position(&photo("jpg", 8, 8)));
    let site = Site::with_games(format!("{GAME}photo: img_1.jpg, b.png"))
        .with("content/photos/IMG_1.JPG", photo("jpg", 2000, 100))
        .with("content/games/b.png", photo("png", 40, 20))
        .with("content/players/Ada.jpg", photo("jpg", 500, 400))
        .with("content/photos/beard.webp", photo("webp", 40, 20))
        .with("content/site.yaml", "players: {Bruno: {portrait: beard.webp}}")
        .with("content/pages/night.md", "![a](a.jpg) ![b](b.png) ![c](c.webp)");
    for (name, format) in [("a", "jpg"), ("b", "png"), ("c", "webp")] {
        site.write(&format!("content/pages/{name}.{format}"), photo(format, 3200, 40));
    }
    site.run("build --strict").succeeds();
    assert_upright(&published(&site, GAME_FOLDER, "photo-1.jpg"), (80, 1600));
    assert_upright(&published(&site, GAME_FOLDER, "photo-2.jpg"), (20, 40));
    assert_upright(&published(&site, "public/players/ada/", "portrait.jpg"), (320, 320));
    assert_upright(&published(&site, "public/players/bruno/", "portrait.jpg"), (20, 20));
    for (name, format) in [("a.jpg", "Jpeg"), ("b.png", "Png"), ("c.webp", "WebP")] {
        let bytes = published(&site, "public/pages/", name);
        assert_upright(&bytes, (20, 1600));
        assert_eq!(format!("{:?}", image::guess_format(&bytes).unwrap()), format);
    }
    assert!(site.files("public").values().all(|bytes| !has_seconds_of_position(bytes)));
    assert_has(&site.read("public/players/ada/index.html"), &["players/ada/portrait.jpg"]);
    assert_has(&site.read("public/games/2025-03-15/index.html"), &["photo-2.jpg"]);
    assert_links_work(&site, "public");
}

#[test]
fn static_pictures_stay_as_they_are_with_a_notice() {
    let site = Site::with_games(GAME).with("content/static/us.jpg", photo("jpg", 2000, 10));
    site.write("content/static/logo.png", include_bytes!("../../themes/default/static/icon.png"));
    let said = site.run("build --strict").succeeds().stderr;
    assert_has(&said, &["notice: this picture holds the GPS position", "static/us.jpg"]);
    assert!(!said.contains("logo.png"));
    assert_eq!(published(&site, "public/us", ".jpg"), photo("jpg", 2000, 10));
}

#[test]
fn a_picture_that_cannot_be_remade_still_loses_its_position() {
    let xmp = br#"<x:xmpmeta>Ada's flat</x:xmpmeta><a exif:GPSLatitude="52,31.2N"><exif:GPSLongitude>13,24.5E</exif:GPSLongitude>"#;
    let (jpeg, icon) =
        (photo("jpg", 64, 64), include_bytes!("../../themes/default/static/icon.png"));
    let site = Site::with_games(GAME)
        .with("content/pages/scan.tiff", [&exif(1)[..], xmp].concat())
        .with("content/pages/cut.jpg", [&jpeg[..exif(1).len() + 40], &[0; 1 << 20]].concat())
        .with("content/pages/icon.png", icon);
    assert_has(&site.run("build").succeeds().stderr, &["cannot be read", "cut.jpg"]);
    let scan = published(&site, "public/pages/", "scan.tiff");
    assert_has(&String::from_utf8_lossy(&scan), &["\"00,00.0N\"", ">00,00.0E<"]);
    assert!(!has(&scan, b"Ada's flat") && !has(&scan, CAMERA));
    assert!(
        !has_seconds_of_position(&scan)
            && !has_seconds_of_position(&published(&site, "public/pages/", "cut.jpg"))
    );
    assert_eq!(published(&site, "public/pages/", "icon.png"), icon);
}

/// ImageMagick or ExifTool gave each a position, and the comment "Ada's flat".
const NOTED: [&str; 6] =
    ["text.png", "profile.png", "progressive.jpg", "large.webp", "moving.webp", "moving.png"];

#[test]
fn a_picture_beside_a_page_loses_its_notes_and_nothing_else() {
    let site = Site::with_games(GAME);
    for name in NOTED {
        let with_a_second = [fixture(&format!("pictures/{name}")), photo("jpg", 8, 8)].concat();
        site.write(&format!("content/pages/{name}"), with_a_second);
    }
    site.run("build --strict").succeeds();
    for name in NOTED {
        let (own, now) =
            (fixture(&format!("pictures/{name}")), published(&site, "public/pages/", name));
        let notes: [&[u8]; 7] =
            [b"Ada's", b"GPS", b"Raw profile", b"Exif", b"eXIf", b"EXIF", b"tIME"];
        assert!(notes.iter().any(|note| has(&own, note)), "{name}");
        assert!(notes.iter().all(|note| !has(&now, note)) && now.len() < own.len(), "{name}");
        let [own_picture, picture] =
            [&own, &now].map(|bytes| image::load_from_memory(bytes).unwrap());
        assert!(picture == own_picture, "{name}");
        assert_eq!(has(&now, b"ANMF") || has(&now, b"fdAT"), name.starts_with("moving"));
    }
}

#[test]
fn a_gif_loses_its_comment_and_nothing_else() {
    let noted = fixture("pictures/noted.gif");
    let site = Site::with_games(GAME).with("content/pages/a.gif", &noted).built();
    assert!(has(&noted, b"Ada's flat"));
    assert_eq!(published(&site, "public/pages/", "a.gif"), fixture("pictures/plain.gif"));
}

#[test]
fn a_position_in_a_static_pngs_text_gets_the_notice() {
    for name in ["text.png", "profile.png"] {
        let site = Site::with_games(GAME)
            .with("content/static/a.png", fixture(&format!("pictures/{name}")));
        assert_has(&site.run("check").succeeds().stderr, &["holds the GPS position"]);
    }
}

#[test]
fn a_picture_that_is_damaged_after_its_header_is_told_of_at_every_build() {
    for (name, data) in [("text.png", &b"IDAT"[..]), ("large.webp", b"VP8 ")] {
        let mut bytes = fixture(&format!("pictures/{name}"));
        let start = memchr::memmem::find(&bytes, data).unwrap();
        bytes[start + 8..start + 40].fill(0xff);
        let site = Site::with_games(GAME).with(&format!("content/pages/{name}"), bytes);
        let told = ["warning[damaged-picture]", name];
        site.run("check --strict").fails(&told);
        site.run("build --strict").fails(&told);
        assert!(!site.path("public").exists());
        for _ in 0..2 {
            assert_has(&site.run("build").succeeds().stderr, &told);
        }
        let grey = published(&site, "public/pages/", name);
        assert!(!has(&grey, b"GPS") && image::load_from_memory(&grey).unwrap().width() == 400);
    }
}

#[cfg(unix)]
#[test]
fn a_deep_picture_is_held_to_a_limit_of_memory() {
    let mut bytes = fixture("pictures/text.png");
    // Its header then says 10,900 pixels each way, with four colours of 16 bits.
    bytes[16..26].copy_from_slice(&[0, 0, 42, 148, 0, 0, 42, 148, 16, 6]);
    let sum = crc32fast::hash(&bytes[12..29]);
    bytes[29..33].copy_from_slice(&sum.to_be_bytes());
    let site = Site::with_games(GAME).with("content/pages/deep.png", bytes);
    assert_has(
        &site.run_limited("ulimit -v 900000", "build").succeeds().stderr,
        &["at its full size"],
    );
    assert!(!has(&published(&site, "public/pages/", "deep.png"), b"GPS"));
}

#[test]
fn a_photo_that_cannot_be_shown_is_named() {
    let lines = "photo: tabel.jpg\nphoto: night.heic\nphoto: https://example.org/a.jpg\nphoto: ../../../secret.jpg\nphoto: text.png";
    let site = Site::empty()
        .with("site/content/games.txt", format!("{GAME}{lines}"))
        .with("site/content/photos/table.jpg", photo("jpg", 8, 8))
        .with("site/content/photos/night.heic", "picture")
        .with("site/content/photos/text.png", "no picture")
        .with("secret.jpg", photo("jpg", 8, 8));
    let said = site.run("build --root site").succeeds().stderr;
    assert_has(
        &said,
        &[
            "did you mean `table.jpg`?",
            "save it as JPEG",
            "nothing from other sites",
            "no picture `../../../secret.jpg`",
            "no game names it",
            "warning[damaged-picture]: this picture cannot be read",
        ],
    );
}

fn preview_of(site: &Site, page: &str) -> String {
    let html = site.read(&format!("public/{page}index.html"));
    let url = html.split("og:image\" content=\"https://example.org/ti/").nth(1).unwrap();
    url.split('"').next().unwrap().to_owned()
}

#[test]
fn home_drafts_and_recent_games_get_a_preview() {
    let site = Site::sample().built();
    assert!(!site.files("public").keys().any(|path| path.contains("preview")));
    site.run("build --base-url https://example.org/ti").succeeds();
    let pages =
        ["", "games/2026-12-05/", "games/2026-10-17/", "drafts/new-year/", "drafts/autumn-war/"];
    let pictures = pages.map(|page| {
        std::fs::read(site.path(&format!("public/{}", preview_of(&site, page)))).unwrap()
    });
    for (index, bytes) in pictures.iter().enumerate() {
        let picture = image::load_from_memory_with_format(bytes, image::ImageFormat::Png)
            .unwrap()
            .into_rgb8();
        assert_eq!(picture.dimensions(), (1200, 630));
        // Text is the only thing that is nearly white.
        assert!(
            picture.pixels().filter(|pixel| pixel.0.iter().all(|&level| level > 225)).count()
                > 3000
        );
        assert!(!pictures[..index].contains(bytes));
    }
    assert_eq!(preview_of(&site, "games/2024-03-02/"), "theme/icon.png");

    let before = preview_of(&site, "");
    site.write(
        "content/games/new.txt",
        "2026-12-06 ffa 10\ntitle: <&> 李雷 🚀\n1st \"</text>&\" 10 ?\n2nd 李雷 ? Sol",
    );
    site.run("build --base-url https://example.org/ti").succeeds();
    assert!(preview_of(&site, "") != before && !site.path(&format!("public/{before}")).exists());
    assert!(site.path(&format!("public/{}", preview_of(&site, "games/2026-12-06/"))).exists());
}

/// A picture that is kept is never made, which a receipt for other bytes shows.
#[test]
fn a_picture_is_made_again_only_when_it_changes() {
    let site = Site::with_games(GAME).with("content/pages/a.jpg", photo("jpg", 40, 20)).built();
    let (made, receipt) =
        (published(&site, "public/pages/", "a.jpg"), site.read("public/.ti4site-pictures"));
    site.write("public/pages/a.jpg", "damaged");
    let site = site.built();
    assert_eq!(published(&site, "public/pages/", "a.jpg"), made);

    site.write("public/pages/a.jpg", "");
    // The second half of a receipt is the hash of the bytes, here of none.
    site.write("public/.ti4site-pictures", format!("{}0000000000000000", &receipt[..16]));
    let site = site.built();
    assert_eq!(site.read("public/pages/a.jpg"), "");

    site.write("content/pages/a.jpg", photo("jpg", 60, 20));
    assert_upright(&published(&site.built(), "public/pages/", "a.jpg"), (20, 60));
}

#[test]
fn a_portrait_of_nobody_and_half_a_photo_are_pointed_out() {
    let whole = photo("jpg", 400, 300);
    let site = Site::with_games(GAME.replace("Ada", "Jörg") + "photo: half.jpg, whole.jpg")
        .with("content/photos/half.jpg", &whole[..whole.len() - 100])
        .with("content/photos/whole.jpg", &whole)
        .with("content/players/jorg.jpg", &whole)
        .with("content/players/Brunno.jpg", &whole);
    let said = site.run("build").succeeds().stderr;
    assert_has(&said, &["cut short", "half.jpg", "no player's portrait", "Brunno.jpg"]);
    assert!(!said.contains("whole.jpg") && !said.contains("jorg.jpg"), "{said}");
    assert!(site.files("public/players").keys().any(|path| path.ends_with("portrait.jpg")));
}
