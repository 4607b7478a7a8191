//! Errors and notes as a code with values, so that the page can word them in any language.
//!
//! The English stands where the message is raised. A test reads every `message!` in this crate
//! and fails unless `www/messages/zh/` words the same code with the same values.

use std::fmt;

/// Builds a [`Message`]: `message!("ragged-row", "this row has {found} cells", found = 3)`.
///
/// As in `format!`, `found` alone is short for `found = found`. A value should be a number or the
/// user's own text, never English, which could not be translated. The exception is a value named
/// `setting`, which the page replaces with that setting's label.
macro_rules! message {
    ($code:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // Has the compiler check that the values and the placeholders are the same set.
        let _ = format_args!(concat!($english) $(, $name = 0)*);
        $crate::Message::new($code, $english)
            $(.with(stringify!($name), &message!(@value $name $($value)?)))*
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// Why input was refused. Having no route is a result, not an error.
pub type Error = Message;

/// The result of anything that checks its input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Something to tell the user: an error, or a note on how their input was read.
///
/// It displays in English. To word it yourself, match on [`code`](Self::code).
#[derive(Clone, PartialEq, Eq)]
pub struct Message(Box<Parts>);

#[derive(Clone, PartialEq, Eq)]
struct Parts {
    code: &'static str,
    english: &'static str,
    values: Vec<(&'static str, String)>,
    line: Option<u32>,
    column: Option<u32>,
}

impl Message {
    pub(crate) fn new(code: &'static str, english: &'static str) -> Self {
        Self(Box::new(Parts { code, english, values: Vec::new(), line: None, column: None }))
    }

    pub(crate) fn with(mut self, name: &'static str, value: &dyn fmt::Display) -> Self {
        self.0.values.push((name, value.to_string()));
        self
    }

    /// Places the fault on a line, counted from 1.
    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.0.line = u32::try_from(line).ok();
        self
    }

    /// Places the fault at a line and column, counted from 1.
    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.column = u32::try_from(column).ok();
        self.on_line(line)
    }

    /// Places the fault at a column, counted from 1, of input that has no lines.
    pub(crate) fn in_column(mut self, column: usize) -> Self {
        self.0.column = u32::try_from(column).ok();
        self
    }

    /// The kind of message, such as `"ragged-row"`. Codes are stable; the English is not.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// One of the values that the message mentions, by name.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.0.values.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }

    /// The line of the input at fault, from 1.
    pub fn line(&self) -> Option<u32> {
        self.0.line
    }

    /// The column of the input at fault, from 1.
    pub fn column(&self) -> Option<u32> {
        self.0.column
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line(), self.column()) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, Some(column)) => write!(f, "column {column}: ")?,
            (None, None) => {}
        }
        let mut rest = self.0.english;
        while let Some((before, after)) = rest.split_once('{')
            && let Some((name, after)) = after.split_once('}')
        {
            write!(f, "{before}{}", self.value(name).unwrap_or_default())?;
            rest = after;
        }
        f.write_str(rest)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} [{}]", self.code())
    }
}

impl std::error::Error for Message {}

impl serde::Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Message", 5)?;
        fields.serialize_field("code", self.code())?;
        fields.serialize_field("message", &self.to_string())?;
        fields.serialize_field("values", &self.0.values)?;
        fields.serialize_field("line", &self.line())?;
        fields.serialize_field("column", &self.column())?;
        fields.end()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_message_names_its_place_and_leaves_braces_in_values_alone() {
        let found = "{wanted}";
        let message = message!("test", "found {found}, not {wanted}", found, wanted = 7).at(2, 5);
        assert_eq!(message.to_string(), "line 2, column 5: found {wanted}, not 7");
        assert_eq!((message.code(), message.value("wanted")), ("test", Some("7")));
    }
}
