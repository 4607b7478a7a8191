//! The one CSV writer.

/// A table as CSV, a line for each row. A field is quoted where it has to be.
pub(crate) fn write(header: &[&str], rows: &mut dyn Iterator<Item = Vec<String>>) -> String {
    let mut writer = ::csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    let header = header.iter().map(ToString::to_string).collect();
    // Writing text to memory cannot fail.
    let _ = std::iter::once(header).chain(rows).try_for_each(|row| writer.write_record(row));
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}

/// A number to some decimal places, or an empty field if it is not finite.
pub(crate) fn number(value: f64, decimals: u32) -> String {
    let parts = f64::from(10u32.pow(decimals));
    if value.is_finite() { ((value * parts).round() / parts).to_string() } else { String::new() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_and_quotes_stay_inside_their_field_and_no_number_is_an_empty_one() {
        let row = vec!["min(x, \"y\")".into(), number(2.0 / 3.0, 2), number(f64::INFINITY, 2)];
        let text = write(&["a", "b", "c"], &mut [row].into_iter());
        assert_eq!(text, "a,b,c\n\"min(x, \"\"y\"\")\",0.67,\n");
    }
}
