//! Reading a programmer's settings, and saying in their own terms what is wrong with one.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::{Path, Segment};

use crate::{Error, Result};

/// Settings from JSON text. Their types should deny unknown fields.
pub(super) fn settings<T: DeserializeOwned>(json: &str) -> Result<T> {
    let given: Value =
        serde_json::from_str(json).map_err(|_| refusal("they are nested too deep"))?;
    serde_path_to_error::deserialize(&given).map_err(|error| {
        let path = error.path();
        refusal(&explain(&path.to_string(), value_at(&given, path), &error.inner().to_string()))
    })
}

fn refusal(detail: &str) -> Error {
    message!("bad-settings", "the settings are not valid: {detail}", detail)
}

fn value_at<'a>(given: &'a Value, path: &Path) -> &'a Value {
    path.iter().fold(given, |value, segment| match segment {
        Segment::Seq { index } => &value[index],
        Segment::Map { key } => &value[key],
        _ => value,
    })
}

/// Words serde's complaint again. It comes only as text, which ends with what was expected.
fn explain(name: &str, found: &Value, complaint: &str) -> String {
    let (fault, expected) = complaint.rsplit_once(", expected ").unwrap_or((complaint, ""));
    let names = expected.split('`').skip(1).step_by(2).collect::<Vec<_>>().join(", ");
    let wanted = match expected {
        _ if fault.starts_with("unknown field") => {
            return format!("there is no setting {name}; there are {names}");
        }
        _ if fault.starts_with("unknown variant") => &format!("one of {names}"),
        // Such a type has read its own text, and said what is wrong with it.
        _ if !fault.starts_with("invalid ") => return complaint.into(),
        "u32" | "usize" => "a whole number from 0 to 4294967295",
        "f64" => "a number",
        "a boolean" => "true or false",
        "a sequence" => "an array",
        _ if expected.contains("struct") => "an object",
        _ if expected.contains("tuple") || expected.contains("array") => "a pair of numbers",
        _ => "a string",
    };
    format!("{name} must be {wanted}, not {found}")
}
