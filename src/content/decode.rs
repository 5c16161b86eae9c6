//! From a file's bytes to text.

use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::diagnostic::{Diagnostic, Report, Source};
use crate::text::{list, quote};

/// `setting` is the site's `encoding` for this file. UTF-8 and a byte-order mark come before it.
pub fn decode(
    path: &str,
    bytes: &[u8],
    setting: Option<&'static Encoding>,
    report: &mut Report,
) -> Option<Arc<Source>> {
    let chosen = encoding_of(bytes, setting);
    let (text, encoding, is_damaged) = chosen.decode(bytes);
    // Old DOS programs end a file with Ctrl-Z.
    let source = Source::new(path, unix_line_ends(text.trim_end_matches('\u{1a}')));

    let is_wrong =
        |c: char| (c.is_control() && !c.is_whitespace()) || (is_damaged && c == '\u{fffd}');
    if let Some(wrong) = source.text.matches(is_wrong).next() {
        let code = wrong.chars().next().map_or(0, u32::from);
        let message =
            format!("read as {}, this is not plain text: it holds U+{code:04X}", encoding.name());
        let hint = format!("delete the character, or {}", remedy(path, "utf-16le", "utf-16be"));
        return report.take(Err(Diagnostic::error(message).at(&source.span_of(wrong)).hint(hint)));
    }
    if setting.is_none() && encoding == chosen && encoding != UTF_8 {
        report.add(explain_guess(&source, encoding));
    }
    Some(source)
}

/// UTF-16 without a mark passes for UTF-8 that is full of zeros, so the setting holds for that too.
fn encoding_of(bytes: &[u8], setting: Option<&'static Encoding>) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(None, Utf8Detection::Allow);
    setting.filter(|_| guess != UTF_8 || bytes.contains(&0)).unwrap_or(guess)
}

fn explain_guess(source: &Arc<Source>, encoding: &'static Encoding) -> Diagnostic {
    let words = source.text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
    let mut words: Vec<&str> = words.filter(|word| !word.is_ascii()).take(100).collect();
    let first = source.span_of(words.first().unwrap_or(&""));
    words.sort_unstable();
    words.dedup();
    let examples = list(words.into_iter().take(5).map(quote));
    Diagnostic::notice(format!("read as {}, which gives {examples}", encoding.name()))
        .at(&first)
        .hint(format!(
            "if that looks wrong, {}",
            remedy(&source.path, "windows-1252", "windows-1250")
        ))
}

fn remedy(path: &str, example: &str, other: &str) -> String {
    let save = "save the file with the encoding UTF-8 (in Excel, as \"CSV UTF-8\")";
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    match path.starts_with("content/site.") || path.starts_with("themes/") {
        true => save.into(),
        false => format!(
            "{save},\nor name its encoding in content/site.yaml, like `encoding: {{{file}: {example}}}` or {other}"
        ),
    }
}

fn unix_line_ends(text: &str) -> String {
    if !text.contains('\r') && text.is_ascii() {
        return text.to_owned();
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    text.replace(['\r', '\u{2028}', '\u{2029}'], "\n")
}

/// Bytes for `text` that keep the line ends and byte-order mark of `original`, and its code page
/// too where that can hold the text, since a wrong guess would otherwise be saved for good.
pub fn encode_like(original: &[u8], setting: Option<&'static Encoding>, text: &str) -> Vec<u8> {
    let mark = if Encoding::for_bom(original).is_some() { "\u{feff}" } else { "" };
    let line_end = if original.contains(&b'\r') { "\r\n" } else { "\n" };
    let text = format!("{mark}{}", text.replace('\n', line_end));
    let (_, encoding, _) = encoding_of(original, setting).decode(original);
    let (bytes, _, is_lossy) = encoding.encode(&text);
    if is_lossy { text.as_bytes().to_vec() } else { bytes.into_owned() }
}
