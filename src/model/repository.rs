//! The GitHub repository that holds a site's content.

use url::Url;

use crate::diagnostic::Diagnostic;

/// `owner/name`, from any address of a repository on github.com. A login in it is left behind.
pub fn name(text: &str) -> Result<String, Diagnostic> {
    let text = text.trim();
    let path = match text.strip_prefix("git@github.com:") {
        Some(path) => Some(path.to_owned()),
        None if text.contains("github.com/") || text.contains(':') => {
            let url = Url::parse(text).or_else(|_| Url::parse(&format!("https://{text}"))).ok();
            let url =
                url.filter(|url| matches!(url.host_str(), Some("github.com" | "www.github.com")));
            url.map(|url| url.path().to_owned())
        }
        None => Some(text.to_owned()),
    };
    let path = path.unwrap_or_default();
    let is_plain = |part: &str| {
        !matches!(part, "" | "." | "..")
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    match path.trim_matches('/').trim_end_matches(".git").split_once('/') {
        Some((owner, name)) if is_plain(owner) && is_plain(name) => Ok(format!("{owner}/{name}")),
        _ => Err(Diagnostic::error("this is not a repository on github.com")
            .hint("write its owner and name, like `repository: our-group/our-site`")),
    }
}

#[derive(Debug)]
pub struct Repository {
    pub name: String,
    pub branch: String,
    /// From the top of the repository to the site, ending with `/` unless it is empty.
    pub folder: String,
}

impl Repository {
    /// `page` is `new`, `upload`, `edit` or `blob`, and `path` is from the top of the repository.
    pub fn url(&self, page: &str, path: &str) -> String {
        let mut url = Url::parse("https://github.com").expect("it is an address");
        let parts = [&*self.name, page, &self.branch, path];
        let parts =
            parts.into_iter().flat_map(|part| part.split('/')).filter(|part| !part.is_empty());
        url.path_segments_mut().expect("it has a path").extend(parts);
        url.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_of_a_repository_gives_its_name_alone() {
        for text in [
            "us/our.site",
            "github.com/us/our.site/",
            "https://www.github.com/us/our.site",
            "git@github.com:us/our.site.git",
            "ssh://git@github.com/us/our.site.git",
            "https://x-access-token:secret@github.com/us/our.site.git?x=secret",
        ] {
            assert_eq!(name(text).ok().as_deref(), Some("us/our.site"), "{text}");
        }
        for text in [
            "us",
            "us/a/b",
            "../x",
            "https://gitlab.com/us/x",
            "https://github.com@example.org/us/x",
            "a b/c",
        ] {
            assert!(name(text).is_err(), "{text}");
        }
    }
}
