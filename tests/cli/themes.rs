//! Overriding the built-in theme.

use crate::support::*;

#[test]
fn a_theme_overrides_file_by_file_and_can_extend_what_it_shadows() {
    let site = Site::with_games(GAME)
        .with("content/site.yaml", "theme: ours")
        .with(
            "themes/ours/templates/base.html",
            "{% extends \"builtin/base.html\" %}{% block footer %}Our footer{% endblock %}",
        )
        .with(
            "themes/ours/templates/extra.html",
            "{% component change(by) %}[{{ by | signed }}]{% endcomponent %}",
        )
        .with("themes/ours/static/figures.css", "/* ours */")
        .with("themes/ours/static/custom.css", "body {}")
        .built();
    assert_has(
        &site.read("public/games/2025-03-15/index.html"),
        &["Our footer", "[+61]", "theme/custom.css"],
    );
    assert_eq!(site.read("public/theme/figures.css"), "/* ours */");
    assert_links_work(&site, "public");
}

#[test]
fn a_fault_in_a_template_is_reported_at_its_line() {
    for fault in ["{{ nothing.here }}", "{% if %}"] {
        let site = Site::with_games(GAME)
            .with("themes/default/templates/game.html", format!("<p>\n{fault}"));
        site.run("check").fails(&["themes/default/templates/game.html:2"]);
    }
}

#[test]
fn a_theme_can_replace_the_feed_and_the_sitemap() {
    let site = Site::with_games(GAME.replace("Ada", "A&B"))
        .with("content/site.yaml", "base_url: https://example.org/")
        .with("themes/default/templates/feed.xml", "<ours>{{ entries[0].headline }}</ours>")
        .with("themes/default/templates/sitemap.xml", "<ours>{{ urls[1] }}</ours>")
        .built();
    assert_eq!(site.read("public/feed.xml"), "<ours>A&amp;B won as Winnu</ours>");
    assert_eq!(site.read("public/sitemap.xml"), "<ours>players/</ours>");
}
