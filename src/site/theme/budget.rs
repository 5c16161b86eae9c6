//! Limits on what a site's own templates may do for one page.
//!
//! Tera counts neither steps nor nested blocks, and running out of stack or memory ends the
//! process. So calls that do the counting are put into each template, on the lines that it has.

use std::cell::Cell;
use std::io::{self, Write};
use std::ops::Range;

use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use super::tags::{Tag, tags};
use crate::limits::{MEGABYTE, PAGE_BYTES, TEMPLATE_BRANCHES, TEMPLATE_DEPTH, TEMPLATE_STEPS};

thread_local! {
    static STEPS: Cell<usize> = const { Cell::new(0) };
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

const ENTER: &str = "ti4site_nest(deeper=true)";
const LEAVE: &str = "ti4site_nest(deeper=false)";

/// The same template, which gives the same text until it goes over a limit.
pub fn metered(source: &str) -> String {
    let (mut metered, mut copied, mut captures) = (String::new(), 0, Vec::new());
    let weigh = |name: &str| format!("ti4site_step(value={name})");
    for tag in tags(source) {
        let name = || tag.words().nth(1).unwrap_or_default().to_owned();
        let (before, after) = match tag.keyword() {
            "for" => (None, Some("ti4site_step()".into())),
            "block" | "component" => (None, Some(ENTER.into())),
            "endblock" | "endcomponent" => (Some(LEAVE), None),
            "include" => (Some(ENTER), Some(LEAVE.into())),
            "set" | "set_global" if is_capture(&tag) => {
                captures.push(name());
                continue;
            }
            "set" | "set_global" => (None, Some(weigh(&name()))),
            "endset" => (None, captures.pop().as_deref().map(weigh)),
            _ => continue,
        };
        // A call beside a dash has one too, so that the same white space goes.
        let text = &source[tag.range.clone()];
        let dash = |has_one: bool| if has_one { "-" } else { "" };
        let (left, right) = (dash(text.starts_with("{%-")), dash(text.ends_with("-%}")));
        metered += &source[copied..tag.range.start];
        metered.extend(before.map(|call| format!("{{{{{left} {call} }}}}")));
        metered += text;
        metered.extend(after.map(|call| format!("{{{{ {call} {right}}}}}")));
        copied = tag.range.end;
    }
    metered + &source[copied..]
}

/// `{% set name %}`, which takes the text up to its `{% endset %}`.
fn is_capture(tag: &Tag) -> bool {
    !tag.body.split('|').next().is_some_and(|start| start.contains('='))
}

pub fn register(tera: &mut Tera) {
    tera.register_function("ti4site_nest", |arguments: Kwargs, _: &State| {
        let is_deeper = arguments.must_get("deeper")?;
        DEPTH.set(if is_deeper { DEPTH.get() + 1 } else { DEPTH.get().saturating_sub(1) });
        check_depth(DEPTH.get()).and_then(|()| spend(1)).map(|()| "")
    });
    tera.register_function("ti4site_step", |arguments: Kwargs, _: &State| {
        let value = arguments.iter().next().map(|(_, value)| value);
        value.map_or_else(|| spend(1), |value| weigh(value, 0)).map(|()| "")
    });
    // In place of Tera's, since a list can be built from ranges with no tag to count at.
    tera.register_function("range", |arguments: Kwargs, _: &State| {
        let (start, end) = (arguments.get("start")?.unwrap_or(0), arguments.must_get("end")?);
        let step: i64 = arguments.get("step_by")?.unwrap_or(1);
        let numbers = std::iter::successors(Some(start), |number: &i64| number.checked_add(step));
        let numbers =
            numbers.take_while(|&number| if step < 0 { number > end } else { number < end });
        numbers.map(|number| spend(1).map(|()| number)).collect::<TeraResult<Vec<i64>>>()
    });
}

fn spend(steps: usize) -> TeraResult<()> {
    STEPS.set(STEPS.get() + steps);
    match STEPS.get() > TEMPLATE_STEPS {
        true => {
            Err(Error::message(format!("one page is over the limit of {TEMPLATE_STEPS} steps")))
        }
        false => Ok(()),
    }
}

fn check_depth(depth: usize) -> TeraResult<()> {
    match depth > TEMPLATE_DEPTH {
        true => {
            Err(Error::message(format!("the nesting is over the limit of {TEMPLATE_DEPTH} levels")))
        }
        false => Ok(()),
    }
}

fn weigh(value: &Value, depth: usize) -> TeraResult<()> {
    let bytes = value.as_str().map_or(0, str::len);
    if bytes > PAGE_BYTES {
        return Err(Error::message(too_long()));
    }
    check_depth(depth)?;
    spend(1 + bytes / 1024)?;
    let in_map = value.as_map().into_iter().flat_map(|map| map.values());
    let mut inner = value.as_array().into_iter().flatten().chain(in_map);
    inner.try_for_each(|value| weigh(value, depth + 1))
}

fn too_long() -> String {
    format!("the text is over the limit of {} MB", PAGE_BYTES as u64 / MEGABYTE)
}

/// What is written for one page.
pub struct BoundedPage(pub Vec<u8>);

impl BoundedPage {
    /// Starts the count of steps again.
    pub fn new() -> Self {
        STEPS.set(0);
        DEPTH.set(0);
        Self(Vec::with_capacity(16 * 1024))
    }

    /// Tera keeps only the kind of a writer's error.
    pub fn explain(error: Error) -> Error {
        match error.kind() {
            tera::ErrorKind::Io(io::ErrorKind::FileTooLarge) => Error::message(too_long()),
            _ => error,
        }
    }
}

impl Write for BoundedPage {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() > PAGE_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Tera takes each `elif` as one more level of nesting, and does not count it.
pub fn too_many_branches(source: &str) -> Option<Range<usize>> {
    let (mut open, mut total) = (Vec::new(), 0);
    for tag in tags(source) {
        match tag.keyword() {
            "if" => open.push(total),
            "elif" => total += 1,
            "endif" => total = open.pop().unwrap_or(0),
            _ => {}
        }
        if total > TEMPLATE_BRANCHES {
            return Some(tag.range);
        }
    }
    None
}
