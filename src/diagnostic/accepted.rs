//! The warnings that `allow:` has accepted, and where.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{Diagnostic, Location, Span, Warning};

/// A warning, the address of a source in memory, and an offset in that source.
type Start = (Warning, usize, usize);

#[derive(Debug, Default)]
pub(super) struct Accepted {
    pub everywhere: BTreeSet<Warning>,
    /// These do not overlap.
    places: BTreeMap<Start, Span>,
}

fn start(warning: Warning, span: &Span) -> Start {
    (warning, Arc::as_ptr(&span.source).addr(), span.range().start)
}

impl Accepted {
    pub fn add(&mut self, warning: Warning, span: &Span) {
        self.places.insert(start(warning, span), span.clone());
    }

    pub fn merge(&mut self, other: Self) {
        self.everywhere.extend(other.everywhere);
        self.places.extend(other.places);
    }

    pub fn holds(&self, warning: Warning, span: &Span) -> bool {
        let (_, source, offset) = start(warning, span);
        let before =
            self.places.range((warning, source, 0)..=(warning, source, offset)).next_back();
        before.is_some_and(|(_, place)| offset <= place.range().end)
    }

    /// One about two games can be accepted in either.
    pub fn covers(&self, diagnostic: &Diagnostic) -> bool {
        let Some(warning) = diagnostic.name else { return false };
        let own = if let Location::Span(span) = &diagnostic.location { Some(span) } else { None };
        self.everywhere.contains(&warning)
            || own.into_iter().chain(&diagnostic.related).any(|span| self.holds(warning, span))
    }
}
