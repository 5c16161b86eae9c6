//! `serve`.

use super::{build, terminal};
use crate::diagnostic::Report;
use crate::project::Request;
use crate::serve::Server;
use crate::site::Site;

pub fn serve(
    request: Request,
    port: u16,
    watch: bool,
    open: bool,
    report: &mut Report,
) -> Option<String> {
    let mut server = report.take(Server::bind(port))?;
    report.take(super::check_root(&request.root))?;
    // A relative path would stay with the old folder when a new one takes its place.
    let root = std::path::absolute(&request.root).unwrap_or(request.root);
    let url = server.url();
    let request = Request { root: root.clone(), base_url: Some(url.clone()), ..request };
    if request.is_editing {
        let request = request.clone();
        let with = move |file, report: &mut Report| {
            load(&Request { unsaved: Some(file), ..request.clone() }, report)
        };
        server.allow_saving(&root, Box::new(with));
        terminal::inform("The site's forms save into content/.");
    }
    if watch {
        report.take(server.watch(&root, Box::new(move |report| reload(&request, report))))?;
    } else {
        server.show(load(&request, report)?, report);
        terminal::diagnose(&std::mem::take(report));
    }
    terminal::print_results(&format!("Serving at {url}\n"));
    terminal::inform(if watch {
        "Watching for changes. Press Ctrl-C to stop."
    } else {
        "Press Ctrl-C to stop."
    });
    if open && let Err(error) = open::that_detached(&url) {
        terminal::inform(&format!(
            "Could not open a browser ({error}); open the address yourself."
        ));
    }
    report.take(server.run()).map(|()| String::new())
}

fn load(request: &Request, report: &mut Report) -> Option<Site> {
    let site = Site::new(super::load(request, report)?, &request.root, report)?;
    report.take(site.sample_routes().try_for_each(|route| site.render(route).map(drop)))?;
    Some(site)
}

fn reload(request: &Request, report: &mut Report) -> Option<Site> {
    let site = load(request, report);
    terminal::diagnose(report);
    terminal::inform(
        &site
            .as_ref()
            .map_or("Waiting for a fix.".into(), |site| format!("Read {}.", build::contents(site))),
    );
    site
}
