//! Overriding the built-in theme.

use crate::support::*;

#[test]
fn a_theme_overrides_file_by_file_and_can_extend_what_it_shadows() {
    let site = Site::with_games(GAME)
        .with("content/site.yaml", "theme: ours\nrank_by: rating")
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

fn with_templates(templates: &[(&str, &str)]) -> Site {
    templates.iter().fold(Site::with_games(GAME), |site, (name, text)| {
        site.with(&format!("themes/default/templates/{name}"), text)
    })
}

#[test]
fn the_override_is_blamed_when_a_built_in_template_trips_over_it() {
    for (name, text, place, cause) in [
        ("base.html", "<p>{% block content %}{% endblock %}", "base.html\n", "Block `head`"),
        ("base.html", "{% extends \"base.html\" %}", "base.html\n", "\"builtin/base.html\""),
        ("ours.html", "{% component day(when) %}{% endcomponent %}", "ours.html\n", "argument"),
        ("ours.html", "{% extends \"nothing.html\" %}", "ours.html\n", "nothing.html"),
        ("page.html", "<p>\n{{ 1 | nothing }}", "page.html:2", "Unknown filter `nothing`"),
        ("home.html", "<p>\n\n{{ <game_card card={1} /> }}", "home.html:3", "undefined"),
    ] {
        let site = with_templates(&[("404.html", "Sound."), (name, text)]);
        let outcome =
            site.run("check").fails(&[&format!("themes/default/templates/{place}"), cause]);
        assert!(!outcome.stderr.contains("--> builtin/"), "{}", outcome.stderr);
    }
}

#[test]
fn a_template_without_end_is_refused_at_a_stated_limit() {
    let many = "{% for a in range(end=99999) %}";
    let in_loop = |body: &str| format!("{{% set s = 'x' %}}{many}{body}{{% endfor %}}");
    let swapped = "{% extends 'two.html' %}{% block b %}{% block a %}{{ super() }}{% endblock %}{% endblock %}";
    for (text, limit) in [
        (in_loop(&in_loop("")), "5000000 steps"),
        (in_loop(&in_loop(&"wide ".repeat(99))), "32 MB"),
        (in_loop("{% set_global s = s ~ s %}"), "32 MB"),
        (in_loop("{% set_global s %}{{ s }}{{ s }}{% endset %}"), "32 MB"),
        (in_loop("{% set_global s = [s] %}"), "20 levels"),
        ("{{ [range(end=99999) for a in range(end=99999)] }}".into(), "5000000 steps"),
        ("{% component a() %}{{ <a /> }}{% endcomponent %}{% block b %}{{ <a /> }}{% endblock %}".into(), "20 levels"),
        (swapped.into(), "20 levels"),
    ] {
        let two = "{% block a %}{% block b %}{% endblock %}{% endblock %}";
        let site = with_templates(&[("two.html", two), ("method.html", &text)]);
        site.run("build").fails(&["themes/default/templates/", &format!("over the limit of {limit}")]);
        assert!(!site.path("public").exists());
    }
    with_templates(&[("method.html", "{% include 'method.html' %}")])
        .run("build")
        .fails(&["without end"]);
    let site = (0..501).fold(Site::with_games(GAME), |site, number| {
        site.with(&format!("themes/default/templates/{number}.html"), "")
    });
    site.run("check").fails(&["limit of 500 templates"]);
}

#[test]
fn counting_a_templates_steps_changes_none_of_its_text() {
    let template =
        "a {%- set x = '%}' -%} b {# {% for #} {{ '{% for' }} {%- raw %} {% for {%- endraw %}
        {%- for n in range(start=3, end=0, step_by=-1) -%} {{ n }} {% endfor %}
        {%- set y | upper %} c {%- endset -%} {{ x }}{{ y }} {% set z = nothing %}
        {%- include 'inner.html' -%} {% block b -%} d {%- endblock %} e";
    let site = with_templates(&[("inner.html", " f "), ("method.html", template)]).built();
    assert_eq!(site.read("public/method/index.html"), "ab  {% for {% for3 2 1 %} C  f d e");
}

#[test]
fn an_overriding_head_block_is_on_every_page() {
    let base = "{% extends 'builtin/base.html' %}{% block head %}<meta name=ours>{% endblock %}";
    let site = Site::sample().with("themes/default/templates/base.html", base).built();
    for (path, bytes) in site.files("public").iter().filter(|(path, _)| path.ends_with(".html")) {
        let html = String::from_utf8_lossy(bytes);
        let is_redirect = html.contains("http-equiv=\"refresh\"");
        assert!(is_redirect || html.matches("<meta name=ours>").count() == 1, "{path}");
    }
    assert_has(&site.read("public/drafts/new-year/index.html"), &["theme/draft-page.js"]);
}

#[test]
fn a_chain_of_branches_has_a_limit() {
    let chain =
        |length| format!("{{% if false %}}{}{{% endif %}}", "{% elif false %}".repeat(length));
    with_templates(&[("home.html", &chain(100).repeat(3))]).run("check").succeeds();
    with_templates(&[("home.html", &chain(5000))])
        .run("check")
        .fails(&["home.html:1", "limit of 100"]);
}

#[test]
fn a_file_that_changes_nothing_gets_a_notice() {
    let site = with_templates(&[
        ("hom.html", "A"),
        ("part.html", "B"),
        ("404.html", "{% include 'part.html' %}"),
    ])
    .with("themes/custom.css", "")
    .with("themes/mine/static/custom.css", "");
    let notices = site.run("check --strict").succeeds().stderr;
    assert_has(&notices, &["did you mean `home.html`", "themes/default/static", "`theme: mine`"]);
    assert!(!notices.contains("part.html"));
}

#[test]
fn an_untouched_copy_of_the_built_in_theme_changes_nothing() {
    let copy = Site::with_games(GAME).with_folder("themes/default", "themes/default");
    let home = "themes/default/templates/home.html";
    copy.write(home, copy.read(home).replace('\n', "\r\n"));
    let copy = copy.built();
    assert!(copy.files("public") == Site::with_games(GAME).built().files("public"));

    copy.write(home, copy.read(home).replacen("<h1>", "<h1>Edited ", 1));
    assert_has(&copy.built().page("."), &["Edited Twilight"]);
}
