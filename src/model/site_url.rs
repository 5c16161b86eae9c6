//! The address that a site is published at.

use url::Url;

use crate::diagnostic::Diagnostic;
use crate::text::quote;

/// As it was typed, since feeds are known by it, with a `/` at the end.
pub fn read(text: &str) -> Result<String, Diagnostic> {
    let address = format!("{}/", text.trim().trim_end_matches('/'));
    let is_site = |url: Url| {
        let is_bare = url.query().is_none() && url.fragment().is_none();
        matches!(url.scheme(), "http" | "https") && is_bare
    };
    // The parser would correct these, but they would be published as they are.
    let is_forbidden = |c: char| c.is_whitespace() || c.is_control() || "<>\"\\".contains(c);
    if !address.contains(is_forbidden) && parse(&address).is_some_and(is_site) {
        return Ok(address);
    }
    Err(Diagnostic::error(format!("{} is not a site's address", quote(text)))
        .hint("write it in full, like https://example.org/league/"))
}

/// Where the site's root is on its host.
pub fn path(address: Option<&str>) -> String {
    address.and_then(parse).map_or("/".into(), |url| url.path().into())
}

/// `url` is compiled without its Unicode tables, and would refuse a host such as `müller.example`.
/// Nothing reads the host from the result, so plain letters stand in for the others.
fn parse(address: &str) -> Option<Url> {
    let (scheme, rest) = address.split_once("://")?;
    let (host, path) = rest.split_once('/')?;
    let host = host.replace(|c: char| !c.is_ascii(), "x");
    Url::parse(&format!("{scheme}://{host}/{path}")).ok()
}
