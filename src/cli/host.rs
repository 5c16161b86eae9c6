//! What the environment says on a host such as GitHub Actions or Netlify.

use std::env;
use std::path::PathBuf;

use crate::model::repository;
use crate::project::Host;

pub fn from_environment() -> Host {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    let is = |name, expected: &str| variable(name).is_none_or(|value| value == expected);
    let on_github =
        variable("GITHUB_REPOSITORY").filter(|_| is("GITHUB_SERVER_URL", "https://github.com"));
    // A pull request's own branch goes away, so a preview's forms save to the main one.
    let (address, branch) = match (on_github, variable("REPOSITORY_URL")) {
        (Some(name), _) => {
            let own = variable("GITHUB_REF_NAME").filter(|_| is("GITHUB_REF_TYPE", "branch"));
            (name, variable("GITHUB_BASE_REF").or(own))
        }
        (None, Some(url)) => (url, variable("BRANCH").filter(|_| is("CONTEXT", "production"))),
        (None, None) => return Host::default(),
    };
    Host { repository: repository::name(&address).ok(), branch }
}

/// The folder that the publishing script keeps between builds.
pub fn cache() -> Option<PathBuf> {
    env::var_os("TI4SITE_CACHE").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}
