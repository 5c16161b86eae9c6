//! The pages of one site, each with the function that gives its view.

use std::any::TypeId;
use std::collections::HashSet;

use crate::diagnostic::Diagnostic;
use crate::site::routes::{Page, Route, Target, Topic};
use crate::site::views::View;
use crate::site::{Site, urls};

/// It is given the way from the page back to the site's root.
pub type MakeView = Box<dyn Fn(&Site, &str) -> Result<View, Diagnostic> + Send + Sync>;

#[derive(Default)]
pub struct PageList {
    pub routes: Vec<Route>,
    pub views: Vec<MakeView>,
    /// That of the section whose pages are being added.
    pub(super) folder: &'static str,
    /// Each function has a type of its own, which so stands for one kind of page.
    kinds: HashSet<TypeId>,
}

impl PageList {
    pub fn add_fallible<F>(&mut self, path: String, topic: Topic, view: F)
    where
        F: Fn(&Site, &str) -> Result<View, Diagnostic> + Send + Sync + 'static,
    {
        let is_first_of_its_kind = self.kinds.insert(TypeId::of::<F>());
        let page = Page { view: self.views.len(), topic, is_first_of_its_kind };
        self.routes.push(Route { path, target: Target::Page(page) });
        self.views.push(Box::new(view));
    }

    pub fn add(
        &mut self,
        path: String,
        topic: Topic,
        view: impl Fn(&Site, &str) -> View + Send + Sync + 'static,
    ) {
        self.add_fallible(path, topic, move |site, root| Ok(view(site, root)));
    }

    /// The page at the top of the section.
    pub fn top(&mut self, view: impl Fn(&Site) -> View + Send + Sync + 'static) {
        self.add(format!("{}/{}", self.folder, urls::INDEX), Topic::Other, move |site, _| {
            view(site)
        });
    }

    pub fn top_if(&mut self, has_data: bool, view: impl Fn(&Site) -> View + Send + Sync + 'static) {
        if has_data {
            self.top(view);
        }
    }

    /// A list in `folder`. Its view is given the number of the page, from 0.
    pub fn paged(
        &mut self,
        folder: &str,
        items: usize,
        per_page: usize,
        view: impl Fn(&Site, usize) -> View + Copy + Send + Sync + 'static,
    ) {
        for number in 0..items.div_ceil(per_page).max(1) {
            self.add(urls::paged(folder, number), Topic::Other, move |site, _| view(site, number));
        }
    }
}
