//! Users' text inside markup and scripts that are not written by a template.

/// Text that is safe in an element or a quoted attribute.
pub use htmlize::escape_all_quotes as escaped;
use serde::Serialize;

/// JSON that cannot close the `<script>` around it.
pub fn script_json(data: &impl Serialize) -> String {
    let json = serde_json::to_string(data).unwrap_or_default();
    json.replace('<', "\\u003c").replace('>', "\\u003e").replace('&', "\\u0026")
}
